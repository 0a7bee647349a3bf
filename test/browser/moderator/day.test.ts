import { expect, test } from 'vitest';
import { gameAt, playTo, useApp } from './moderator.js';

const { openGame } = useApp();
const ANSWERS = { 'cupid.link': ['Gus', 'Hal'], 'werewolves.attack': ['Ed'], 'sheriff.elect': ['Cy'] };
const dayAt = (id, setup = {}, answers = {}) =>
  playTo(gameAt('game.welcome', setup), id, { ...ANSWERS, ...answers });

const tiedSeats = ({ page }) => page.locator('.seat', { hasText: 'tied' }).locator('bdi').allTextContents();

test('Counted ballots survive a rename, an undo and a reload, and the tied are marked at the tie-break', async () => {
  const app = await openGame(dayAt('vote', { rules: { tie: 'sheriff' } }));
  await app.tap('Count ballots');
  for (const target of ['Di', 'Di', 'Ann']) await app.tap(app.seat(target));
  await app.tap('Close');
  await app.rename('Flo', 'Florence');
  await app.tap('Undo');
  await app.tap('Undo');
  await app.tap('Continue');
  await app.page.reload();
  await app.tap('Count ballots');
  expect(await app.text('.voters')).toMatch(/Ann\s+→ Di\s+Bo\s+→ Di\s+Cy\s+→ Ann/);

  await app.tap(/^Enter: /);
  expect(await app.promptId()).toBe('sheriff.tiebreak');
  expect(await tiedSeats(app)).toEqual(['Ann', 'Di']);
});

test('A second vote marks those who were tied in the first, and starts a count of its own', async () => {
  const app = await openGame(dayAt('vote', { rules: { tie: 'revote' } }));
  await app.tap('Count ballots');
  for (const target of ['Di', 'Ann']) await app.tap(app.seat(target));
  await app.tap(/^Enter: /);
  while ((await app.promptId()) !== 'vote') await app.tap('Continue');
  expect(await tiedSeats(app)).toEqual(['Ann', 'Di']);

  await app.tap('Count ballots');
  expect(await app.text('.voters')).not.toContain('→');
});

test('A leaver’s seat is marked', async () => {
  const game = dayAt('vote');
  game.remove('Flo');
  const app = await openGame(game);
  expect(await app.seat('Flo').innerText()).toContain('has left');
});

test('A leaver’s seat keeps its mark once the game has taken him out', async () => {
  const game = dayAt('day.debate');
  game.remove('Flo');
  const app = await openGame(playTo(game, 'werewolves.attack'));
  expect(game.view().players[5]).toMatchObject({ alive: false, leaving: false });
  expect(await app.seat('Flo').innerText()).toContain('has left');
});

test('Each title has its own mark', async () => {
  const game = dayAt('vote', { townCrierCards: ['miracle'] }, { 'town-crier.appoint': ['Di'] });
  const app = await openGame(game);
  const marks = await app.page
    .locator('.seat-title')
    .evaluateAll((all) => all.map((mark) => mark.firstElementChild.outerHTML));
  expect(new Set(marks).size).toBe(2);
});

test('By day, the card that the Executioner sees is only in the private box until it is asked for', async () => {
  const game = gameAt('executioner.look', { events: ['executioner'] });
  const app = await openGame(game);
  expect(game.prompt.result).toBeDefined();
  expect(await app.page.locator('.result').count()).toBe(0);
  await app.tap('Show it on the screen');
  expect(game.prompt.note).toContain(await app.top.innerText());
});
