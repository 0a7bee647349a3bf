import { expect, test } from 'vitest';
import { createRoom } from 'werewolves-engine/room';

const players = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];
const deck = '1 werewolf, 1 seer, 3 villagers';
const knownIn = (setup) => createRoom(setup, { seed: 1 }).game.setup.known;

test('a room takes the fields of a set-up in any spelling that a game takes', () => {
  expect(knownIn({ Players: players, DECK: deck, Known: null })).toEqual(knownIn({ players, deck }));
  const known = { Cy: 'seer' };
  expect(knownIn({ players, deck, Known: known })).toEqual(knownIn({ players, deck, known }));
});

test.each([
  [{ players, deck: '1 werewolf, 3 villagers', locale: 'fr' }, 'il faut 5 cartes'],
  [{ players, deck: '1 werewolf, thief, 3 villagers', locale: 'fr' }, 'il faut 7 cartes'],
  [null, 'A set-up is an object'],
])('the set-up %j is refused in its own language', (setup, message) => {
  expect(() => createRoom(setup)).toThrow(message);
});
