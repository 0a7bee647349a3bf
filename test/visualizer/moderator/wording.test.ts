import { expect, test } from 'vitest';
import { createGame, describeAnswer, describePlayer } from 'werewolves-engine';

const PLAYERS = 'Ann Bo Cy Di Ed Flo Gus Hal'.split(' ');
const DECK = ['werewolf', 'seer', 'fox', ...Array(5).fill('simple-villager')];
const known = PLAYERS.map((name, seat) => [name, DECK[seat]] as const);

/** Every pick that may be made falls on the last candidate, but the vote is a tie. */
function playTo(game, id) {
  while (game.prompt.id !== id) {
    const { prompt } = game;
    const picks = prompt.id === 'vote' ? [] : (prompt.candidates ?? []).slice(-1);
    expect(game.answer(prompt.kind === 'confirm' || picks).ok).toBe(true);
  }
  return game;
}

test('The history tells the Seer’s pick from the Fox’s, and names a confirmation by its card or its phase', () => {
  const game = playTo(createGame({ players: PLAYERS, deck: DECK, known }), 'vote');
  const question = (id) =>
    describeAnswer(
      game.history.find((entry) => entry.id === id),
      game,
    ).question;
  expect([question('seer.look'), question('fox.sniff')]).toEqual(['Seer (Look)', 'Fox (Nose)']);
  expect(['game.welcome', 'night.falls', 'seer.wake'].map(question)).toEqual(['The deal', 'Night 1', 'Seer']);
});

test('A player who left did not die of it', () => {
  const game = playTo(createGame({ players: PLAYERS, deck: DECK, known }), 'night.falls');
  game.remove('Di');
  expect(describePlayer(playTo(game, 'vote').view().players[3], game)).toEqual(['left the game']);
});

test('The Sheriff is offered another Town Crier only once there is one', () => {
  const game = createGame({ players: PLAYERS, deck: DECK, known, townCrierCards: ['miracle'] });
  playTo(game, 'sheriff.elect').answer(['Bo']);
  expect(playTo(game, 'town-crier.appoint').prompt.say).toBe('Bo, as Sheriff, you may name a Town Crier.');
  game.answer(['Di']);
  expect(playTo(playTo(game, 'vote'), 'town-crier.appoint').prompt.say).toContain(
    'keep our Town Crier, or name another',
  );
});
