import { expect, test } from 'vitest';
import { ALL, atFirstVote, ENTER, ESC, FIVE, sit, UNDO } from './sitting.js';

const player = ({ game }, id) => game.view().players.find((seat) => seat.id === id);

test('a card marked on the wrong person is corrected, and play stays where it was', async () => {
  const sitting = await atFirstVote();
  await sitting.press(ESC, '2');
  expect(sitting.screen).toContain('3  Night 1 · Seer dealt to: Bo');
  await sitting.press('3', '4');
  expect(sitting.screen).toContain('Now (Night 1): Di was dealt the Seer card.');
  expect(player(sitting, 'Bo').card).toBe('seer');
  await sitting.press('1');
  expect(sitting.screen).toMatch(/The correction is made[^]*nothing to tell the table/);
  await sitting.press(ENTER);
  expect([player(sitting, 'Di').card, player(sitting, 'Bo').card]).toEqual(['seer', 'simple-villager']);
  expect(sitting.game.prompt.id).toBe('vote');
});

test('a correction that would drop later answers lists them, and waits for a yes', async () => {
  const sitting = await atFirstVote();
  const before = sitting.game.save();
  const eatTheSheriff = [ESC, '2', '4', '3'];
  await sitting.press(...eatTheSheriff);
  expect(sitting.screen).toMatch(/no longer fit.*\nDay 1 · Sheriff \(Election\): Cy/);
  await sitting.press('2');
  expect(sitting.game.save()).toEqual(before);
  await sitting.press(...eatTheSheriff, '1');
  expect(sitting.words).toMatch(/The correction is made.*Ed is alive after all.*Sheriff \(Election\): Cy/);
  expect(sitting.game.history.at(4).value).toEqual(['Cy']);
  await sitting.press('2');
  expect(sitting.game.history).toEqual(before.history);
});

test('several answers are undone at once, back to one or to the start', async () => {
  const sitting = await atFirstVote();
  await sitting.press(ESC, '1', '4');
  expect(sitting.screen).toContain('Night 1 · The werewolves: Ed');
  await sitting.press('1');
  expect(sitting.game.prompt.id).toBe('werewolves.attack');
  await sitting.press(ESC, '1', '0', '1');
  expect(sitting.game.history).toEqual([]);
});

test('a player leaves, and undo brings him back', async () => {
  const sitting = await atFirstVote();
  await sitting.press(ESC, '3', '4');
  expect(sitting.screen).toContain('Has to leave: Di');
  expect(player(sitting, 'Di').leaving).toBe(true);
  await sitting.press(UNDO);
  expect(player(sitting, 'Di').leaving).toBe(false);
});

test('a player is renamed, but not to another’s name, and the renaming can be corrected', async () => {
  const sitting = await atFirstVote();
  await sitting.press(ESC, '4', '4', ' ann', ENTER);
  expect(sitting.screen).toContain('Two players are called "ann"');
  await sitting.press('Dyy\x7f', ENTER);
  expect(sitting.screen).toContain('4  Dy\n');
  await sitting.press(ESC, '2', '1', 'Dee', ENTER, '1');
  expect(player(sitting, 'Di').name).toBe('Dee');
});

test('ballots are weighed, and their leader is entered', async () => {
  const sitting = await atFirstVote();
  await sitting.press('+', '2', '14', ENTER, '1', '3', ENTER);
  expect(sitting.screen).toMatch(/So far, it is a tie[^]*Ann · 2 votes[^]*Bo · 2 votes/);
  await sitting.press('4', '2', ENTER, UNDO);
  expect(sitting.screen).not.toContain('Di · 1 vote');
  await sitting.press('1', ALL, ENTER, '=');
  expect(sitting.game.history.at(-1)).toMatchObject({ id: 'vote', value: ['Ann'] });
});

test('the Sheriff is shown who was level in a counted tie, and in no other', async () => {
  const sitting = await atFirstVote({ setup: { ...FIVE, rules: { tie: 'sheriff' } } });
  const marked = () => sitting.screen.match(/\w+(?= · tied)/g);
  await sitting.press('+', '2', '14', ENTER, '1', '3', ENTER, '=');
  expect([sitting.game.prompt.id, marked()]).toEqual(['sheriff.tiebreak', ['Ann', 'Bo']]);
  await sitting.press(UNDO, '0');
  expect([sitting.game.prompt.id, marked()]).toEqual(['sheriff.tiebreak', null]);
});

test('a ballot that the rules refuse is named, and a count of none is no vote', async () => {
  const known = { Ann: 'werewolf', Bo: 'cupid' };
  const deck = FIVE.deck.with(1, 'cupid');
  const sitting = await sit({ setup: { ...FIVE, deck, known, rules: { sheriff: false } } });
  await sitting.answer('34', ENTER);
  await sitting.answer('0');
  await sitting.answer('+', '3', '4', ENTER);
  expect(sitting.screen).toContain('! Di is in love, and Lovers can’t turn on each other.');
  await sitting.press(ESC, '=');
  expect(sitting.game.history.at(-1)).toMatchObject({ id: 'vote', value: 'skip' });
});

test('the menu tells the story so far, and quits', async () => {
  const sitting = await atFirstVote();
  await sitting.press(ESC, '5');
  expect(sitting.screen).toContain('░░   The pack goes for Ed.');
  await sitting.press(ESC, ESC, '0');
  expect(await sitting.exitCode).toBe(0);
});
