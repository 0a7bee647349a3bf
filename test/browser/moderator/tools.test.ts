import { expect, test } from 'vitest';
import { gameAt, NAMES, useApp } from './moderator.js';

const { openGame } = useApp();

/** Gus and Hal are in love, the Seer has looked at Ann, the pack has killed Ed, and Cy is Sheriff. */
function firstDay(until) {
  const game = gameAt('game.welcome');
  const answers = {
    'cupid.link': ['Gus', 'Hal'],
    'werewolves.attack': ['Ed'],
    'seer.look': ['Ann'],
    'sheriff.elect': ['Cy'],
  };
  while (game.prompt.id !== until)
    game.answer(game.prompt.kind === 'confirm' || (answers[game.prompt.id] ?? []));
  return game;
}

const openAt = (until) => openGame(firstDay(until));

const answerTo = (game, id) => game.history.find((entry) => entry.id === id)?.value;

test('An earlier answer is amended from the history, and the later ones stay', async () => {
  const app = await openAt('vote');
  await app.tap('History');
  await app.tap(/Sheriff.* Cy$/);
  await app.tap(app.seat('Di'));
  await app.tap('Correct it');
  await app.tap('Go on');

  expect(answerTo(await app.stored(), 'sheriff.elect')).toEqual(['Di']);
  expect(await app.promptId()).toBe('vote');
  expect(await app.page.locator('dialog').count()).toBe(0);
  expect(await app.page.locator('main').count()).toBe(1);
});

test('An amendment that costs later answers lists them, and waits for a go-ahead', async () => {
  const app = await openAt('vote');
  await app.tap('History');
  await app.tap(/^The werewolves Ed$/);
  await app.tap(app.seat('Cy'));
  expect(await app.top.innerText()).toMatch(/Cy now dies at Dawn 1.*no longer fit.*Sheriff/is);
  await app.tap('Cancel');
  expect(answerTo(await app.stored(), 'werewolves.attack')).toEqual(['Ed']);

  await app.tap(app.seat('Cy'));
  await app.tap('Correct it');
  const game = await app.stored();
  expect(answerTo(game, 'werewolves.attack')).toEqual(['Cy']);
  expect(answerTo(game, 'sheriff.elect')).toBeUndefined();
});

test('The history undoes back to any answer', async () => {
  const app = await openAt('vote');
  await app.tap('History');
  await app.tap(/Gus and Hal$/);
  await app.tap('Undo from here');
  await app.tap('Go ahead');

  expect(await app.promptId()).toBe('cupid.link');
});

test('The table shows cards, ties and powers, and renames or removes a player', async () => {
  const app = await openAt('day.debate');
  await app.tap('Table');
  expect(await app.button(/^Gus /).innerText()).toContain('in love (Hal)');
  expect(await app.button(/^Di /).innerText()).toMatch(/Witch.*Poison ×1/s);
  expect(await app.button(/^Ed /).innerText()).toContain('died of a werewolf attack');

  await app.tap(/^Bo /);
  await app.top.getByLabel('Name').fill('ann');
  await app.tap('Rename');
  expect(await app.text('[role=alert]')).toContain('Two players are called');
  await app.top.getByLabel('Name').fill('Bob');
  await app.tap('Rename');
  await app.tap(/^Flo /);
  await app.tap('Has to leave');
  await app.tap('Close');
  await app.tap('History');

  expect(await app.top.innerText()).toMatch(/Has to leave\s+Flo.*New name\s+Bob.*The werewolves\s+Ed/s);
  const { players } = (await app.stored()).view();
  expect(players.map(({ name }) => name)).toEqual(NAMES.with(1, 'Bob'));
  expect(players.filter(({ leaving }) => leaving).map(({ id }) => id)).toEqual(['Flo']);
});

test('Ballots are weighed, a Lover’s against the other is refused, and the leader is entered', async () => {
  const app = await openAt('vote');
  await app.tap('Count ballots');
  for (const target of ['Di', 'Di', 'Ann', 'Ann']) await app.tap(app.seat(target));
  await app.tap('No ballot');
  await app.tap(app.seat('Hal'));
  expect(await app.text('[role=alert]')).toBe('Gus is in love, and Lovers can’t turn on each other.');
  await app.tap(app.seat('Bo'));
  await app.tap(app.seat('Flo'));
  expect(await app.seat('Ann').innerText()).toContain('3 votes');
  await app.tap('Enter: Ann');

  expect(answerTo(await app.stored(), 'vote')).toEqual(['Ann']);
});

test('The debate timer pauses, says when time is up, and stops for the vote', async () => {
  const app = await openAt('day.debate');
  const { clock } = app.page;
  await app.tap('1 min');
  await app.tap('Pause');
  await clock.fastForward('05:00');
  expect(await app.text('.toolbar')).not.toContain('Time is up');
  await app.tap('Start');
  await clock.fastForward('01:01');
  await app.page.getByText('Time is up').waitFor({ state: 'attached' });
  expect(await app.text('[role=timer]')).toBe('0:00');

  await app.tap('+30 s');
  await app.tap('Continue');
  expect(await app.button('Timer').count()).toBe(1);
});

test('A hidden screen shows nothing of the game', async () => {
  const app = await openAt('seer.answer');
  await app.tap('Hide');
  expect(await app.top.innerText()).toBe('Show the screen');
  expect(await app.top.boundingBox()).toEqual({ x: 0, y: 0, ...app.page.viewportSize() });
  await app.tap('Show the screen');
  expect(await app.page.locator('dialog').count()).toBe(0);
});
