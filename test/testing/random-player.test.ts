import { expect, test } from 'vitest';
import { createGame } from 'werewolves-engine';
import { randomPlayer } from 'werewolves-engine/testing';
import { randomTable } from '../support/random-table.js';

function playOut(setup, pick) {
  const game = createGame(setup, { now: () => 0 });
  while (game.prompt.phase !== 'over') expect(game.answer(pick(game)).error).toBeUndefined();
  return game;
}

const choices = ({ history }) =>
  history.filter(
    ({ id, kind }) =>
      id !== 'identify' && ['players', 'options'].includes(kind) && id !== 'devoted-servant.swap',
  );

test.each([1, 2, 3, 4, 5, 6])('at table %i it gives only allowed answers, from a deal of its own', (seed) => {
  expect(playOut(randomTable(seed).setup, randomPlayer(seed)).view().winner).not.toBeNull();
});

test('the same seed gives the same game, and another seed another', () => {
  const logOf = (seed) => playOut(randomTable(7).setup, randomPlayer(seed)).log;
  expect(logOf(1)).toEqual(logOf(1));
  expect(logOf(1)).not.toEqual(logOf(2));
});

test('it keeps to the seats that it is given, and chooses alike whether the engine knows them or not', () => {
  const { setup, seats } = randomTable(8);
  const hidden = playOut(setup, randomPlayer(8, seats));
  const learned = hidden.log.flatMap(({ type, player, card }) =>
    type === 'card-learned' ? [[player, card]] : [],
  );
  expect(learned).not.toEqual([]);
  expect(seats).toEqual(expect.arrayContaining(learned));
  expect(choices(playOut({ ...setup, known: seats }, randomPlayer(8)))).toEqual(choices(hidden));
});
