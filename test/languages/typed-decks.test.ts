import { expect, test } from 'vitest';
import { createGame } from 'werewolves-engine';
import '../support/languages.js';
import { VILLAGER, WOLF } from '../support/table.js';

const players = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];

test.each([
  '2 Werwölfe, die Seherin, ein Jäger und zwei Dorfbewohner',
  '2 mal Werwolf; Seherin; Jaeger; 2x Dorfbewohner',
  'dos hombres lobo, la vidente, un cazador y 2 aldeanos',
  '2 weerwolven, de ziener, een jager en twee burgers',
  '两个狼人，一个预言家，猎人和两名村民。',
  '狼人×2、预言家、猎人、村民×2',
  '２狼人１预言家１猎人２村民',
  '狼人2 预言家1 猎人1 村民2',
  '狼人两个；预言家；猎人；村民2个',
  '两个狼人一个预言家一个猎人两个村民',
  '狼人2预言家1猎人1村民2',
  '狼人（2）预言家（1）猎人（1）村民（2）',
  'Werwolf 2 Seherin 1 Jäger 1 Dorfbewohner 2',
  'zweimal Werwolf, Seherin, Jäger, 2-mal Dorfbewohner',
  '狼人 狼人 预言家 猎人 村民 村民',
])('"%s" is read as a deck', (deck) => {
  expect(createGame({ players, deck }).setup.deck).toEqual([
    WOLF,
    WOLF,
    'seer',
    'hunter',
    VILLAGER,
    VILLAGER,
  ]);
});

test.each(['狼人2 村民3 预言家', '狼人2村民3预言家', 'Werwolf 2 Dorfbewohner 3 Seherin'])(
  'In "%s", the last card needs no count',
  (deck) =>
    expect(createGame({ players, deck }).setup.deck).toEqual([
      WOLF,
      WOLF,
      VILLAGER,
      VILLAGER,
      VILLAGER,
      'seer',
    ]),
);

test('A card whose name has an "and" stays whole', () => {
  const { setup } = createGame({ players, deck: '2 weerwolven en 3 burgers en Titus en zijn Dansende Beer' });
  expect(setup.deck).toEqual([WOLF, WOLF, VILLAGER, VILLAGER, VILLAGER, 'bear-tamer']);
});

test('A set-up may be typed in French, without accents or hyphens', () => {
  const { setup } = createGame({
    players: ['Ann', 'Bo', 'Cy', 'Di', 'Ed'],
    deck: ['loup garou', 'Villageois', 'SORCIERE', 'soeur', 'Sœurs'],
    events: ['eclipse', 'Pleine lune', 'spiritisme 2'],
  });
  expect(setup.deck).toEqual(['simple-werewolf', 'simple-villager', 'witch', 'two-sisters', 'two-sisters']);
  expect(setup.events).toEqual(['eclipse', 'full-moon-rising', 'spiritualism-2']);
});

test('A Chinese number may have two characters', () => {
  const many = Array.from({ length: 13 }, (_, seat) => `P${seat}`);
  const { deck } = createGame({ players: many, deck: '一个狼人十二个村民' }).setup;
  expect(deck).toEqual([WOLF, ...Array(12).fill(VILLAGER)]);
});

test('The lines of a deck share one limit', () => {
  const deck = Array(400).fill('0 seer, '.repeat(1000));
  expect(() => createGame({ players, deck })).toThrow('at most 10000 characters');
});

test('A misspelt card gets its name in the table’s language as a hint', () => {
  expect(() => createGame({ players, deck: 'Hexxe', locale: 'de' })).toThrow(
    expect.objectContaining({
      message: 'Es gibt keine Karte „Hexxe“. Meinst du „Hexe“?',
      context: expect.objectContaining({ nearest: 'witch' }),
    }),
  );
});
