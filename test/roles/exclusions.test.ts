import { expect, test } from 'vitest';
import { ATTACK, onDayTwo, sitDown, WOLF } from '../support/table.js';

const [DEAD, AWAY, SELF, ALLY] = ['target-is-dead', 'event-conflict', 'target-is-self', 'target-is-ally'];
const [REPEAT, INVALID] = ['repeat-target', 'invalid-target'];

/** The prompt lists these exclusions, and picking any of them gives that code and changes nothing. */
function expectExcluded(table, expected) {
  const { prompt } = table.game;
  expect(prompt.excluded).toEqual(expected);
  for (const [name, code] of Object.entries(expected)) {
    const { error } = table.game.answer([name, ...prompt.candidates].slice(0, prompt.max));
    expect(error).toMatchObject({ type: 'rule-violation', code, message: expect.stringContaining(name) });
  }
  expect(table.game.prompt).toBe(prompt);
}

const eatDi = { [ATTACK]: 'Di' };

test.each([
  ['seer', 'seer.look', {}, { Cy: SELF }],
  ['wild-child', 'wild-child.model', {}, { Cy: SELF }],
  ['witch', 'witch.poison', eatDi, { Cy: SELF }],
  ['witch', 'witch.heal', eatDi, { Ann: INVALID, Bo: INVALID, Cy: INVALID, Ed: INVALID }],
  ['piper', 'piper.charm', {}, { Cy: SELF }],
  ['cupid', 'cupid.link', {}, {}],
  ['fox', 'fox.sniff', {}, {}],
  ['defender', 'defender.protect', {}, {}],
  ['seer', ATTACK, {}, { Ann: ALLY, Bo: ALLY }],
  ['wolf-hound', ATTACK, { 'wolf-hound.side': 'werewolves' }, { Ann: ALLY, Bo: ALLY, Cy: ALLY }],
  ['big-bad-wolf', 'big-bad-wolf.attack', eatDi, { Ann: ALLY, Bo: ALLY, Cy: SELF, Di: REPEAT }],
  ['white-werewolf', 'white-werewolf.attack', {}, { Cy: SELF, Di: INVALID, Ed: INVALID }],
  [
    'accursed-wolf-father',
    'accursed-wolf-father.infect',
    eatDi,
    { Ann: INVALID, Bo: INVALID, Cy: INVALID, Ed: INVALID },
  ],
])(
  'With Cy as the %s, %s gives the reason for each player that it leaves out',
  (card, id, answers, excluded) => {
    const table = sitDown({ Ann: WOLF, Bo: WOLF, Cy: card }, { size: 5 });
    table.until(id, answers);
    expectExcluded(table, excluded);
  },
);

test('The Defender’s last ward is a repeat, and the dead are dead', () => {
  const table = sitDown({ Ann: WOLF, Bo: 'defender' }).night({ 'defender.protect': 'Cy', ...eatDi });
  table.until('defender.protect');
  expectExcluded(table, { Cy: REPEAT, Di: DEAD });
});

test('The charmed are a repeat, unless they are dead', () => {
  const table = sitDown({ Ann: WOLF, Bo: 'piper' }).night({ 'piper.charm': ['Cy', 'Di'], ...eatDi });
  table.until('piper.charm');
  expectExcluded(table, { Bo: SELF, Cy: REPEAT, Di: DEAD });
  expect(table.refusal(['Cy', 'Di'])).toBe(DEAD);
});

test('A Witch who may not heal herself is told so', () => {
  const table = sitDown({ Ann: 'big-bad-wolf', Bo: 'witch' }, { size: 4, rules: { witchHealsSelf: false } });
  table.until('witch.heal', { [ATTACK]: 'Bo', 'big-bad-wolf.attack': 'Cy' });
  expectExcluded(table, { Ann: INVALID, Bo: SELF, Di: INVALID });
});

test('The Little Rascal is away, by day and by night, ally or not', () => {
  const table = onDayTwo({ Ann: WOLF, Bo: WOLF }, { events: ['little-rascal'] });
  table.until('vote', { 'event.draw': 'little-rascal', 'little-rascal.choose': 'Bo' });
  expectExcluded(table, { Bo: AWAY, Hal: DEAD });
  table.until(ATTACK);
  expectExcluded(table, { Ann: ALLY, Bo: AWAY, Hal: DEAD });
});

test('The Sheriff can’t be his own Town Crier', () => {
  const table = sitDown({ Ann: WOLF }, { townCrierCards: ['burial'] });
  table.until('town-crier.appoint', { 'sheriff.elect': 'Bo' });
  expectExcluded(table, { Bo: SELF });
});

test.each([
  ['double-agent', 'double-agent.choose', {}, { Ann: ALLY }],
  ['full-moon-rising', 'full-moon-rising.look', {}, { Ann: SELF }],
  ['full-moon-rising', 'full-moon-rising.attack', {}, { Bo: ALLY, Cy: ALLY }],
  [
    'specter',
    'specter.choose',
    eatDi,
    Object.fromEntries(['Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'].map((name) => [name, INVALID])),
  ],
])('After %s, %s gives the reason for each player that it leaves out', (event, id, answers, excluded) => {
  const table = onDayTwo({ Ann: WOLF, Bo: 'hunter', Cy: 'witch' }, { events: [event] });
  table.until(id, { 'event.draw': event, ...answers });
  expectExcluded(table, { ...excluded, Hal: DEAD });
});

test('A ballot is refused from the dead, a pardoned Idiot, an offender, and a Lover against the other', () => {
  const table = sitDown({ Ann: WOLF, Bo: 'village-idiot', Cy: 'cupid' }, { events: ['eclipse'] });
  table
    .night({ 'cupid.link': ['Flo', 'Gus'], ...eatDi })
    .day({ vote: 'Bo' })
    .night();
  table.until('vote', { 'event.draw': 'eclipse', 'eclipse.offenders': 'Ed' });
  const ballots = [
    { Di: 'Ann' },
    { Bo: 'Ann' },
    { Ed: 'Ann' },
    { Flo: 'Gus' },
    { Ann: 'Di' },
    { Flo: 'Ann' },
  ];
  expect(ballots.map((ballot) => table.game.tally(ballot).error?.code)).toEqual([
    'invalid-voter',
    'invalid-voter',
    'invalid-voter',
    'lover-against-lover',
    DEAD,
    undefined,
  ]);
});
