import { expect, test } from 'vitest';
import { createGame } from 'werewolves-engine';
import { fakeCallAt, gameAt, NAMES, playTo, useApp } from './moderator.js';

const { openGame } = useApp();

test('A night with the pack, the Seer and the Witch takes seven taps, and Undo takes back one', async () => {
  const deck = ['werewolf', 'seer', 'witch', ...Array(5).fill('simple-villager')];
  const known = NAMES.map((name, seat) => [name, deck[seat]] as const);
  const app = await openGame(playTo(createGame({ players: NAMES, deck, known }), 'night.falls'));
  const last = app.page.locator('.actions button').last();
  await app.tap('Continue');
  const call = await app.text();
  await app.tap(app.seat('Ed'));
  await app.tap('Undo');
  expect(await app.text()).toBe(call);

  for (const target of [app.seat('Ed'), app.seat('Ann'), last, last, last, last]) await app.tap(target);
  expect((await app.stored()).prompt).toMatchObject({ phase: 'dawn', turn: 1 });
});

test('A fake call’s pause is marked, and nothing skips its closing words', async () => {
  const app = await openGame(fakeCallAt('thief.wake'));
  await app.stopClock();
  await app.tap('Continue');
  await app.settle();
  await app.page.keyboard.press('Enter');
  expect(await app.text('.note')).toContain('Fake call');
  expect(await app.page.locator('main button, .say').count()).toBe(0);
  expect(await app.promptId()).toBe('thief.sleep');

  await app.page.clock.runFor(10_000);
  expect(await app.text('.say')).toContain(fakeCallAt('thief.sleep').prompt.say);
});

test('A hidden screen stays hidden through a reload', async () => {
  const app = await openGame(gameAt('seer.answer'));
  await app.tap('Hide');
  await app.page.reload();
  await app.page.locator('dialog[open]').waitFor();
  expect(await app.top.innerText()).toBe('Show the screen');
});

test('What was entered stands in the private box', async () => {
  const app = await openGame(gameAt('seer.look'));
  await app.tap(app.seat('Ann'));
  expect(await app.page.getByText('Entered: Ann').count()).toBe(1);
  expect(await app.text('.note')).toContain('Entered: Ann');
});

test('The app’s deal says whose card it shows, remembers who has looked, and asks before the night', async () => {
  const app = await openGame(gameAt('game.welcome'));
  expect(await app.text()).not.toContain('Deal one card');
  await app.tap(app.seat('Cy'));
  expect(await app.top.innerText()).toMatch(/Cy.*Seer/s);
  await app.tap(/Seer/);
  await app.rename('Bo', 'Bob');
  await app.page.reload();

  expect(await app.text('[role=status]')).toBe('1 of 8 cards seen');
  expect(await app.seat('Cy').innerText()).toContain('has looked');
  await app.tap('Continue');
  expect(await app.top.innerText()).toContain('Still to look: Ann, Bob, Di,');
  await app.tap('Show them first');
  for (const name of NAMES.with(1, 'Bob')) {
    await app.tap(app.seat(name));
    await app.tap(app.top.getByRole('button'));
  }
  await app.tap('Continue');
  expect(await app.promptId()).toBe('night.falls');
});
