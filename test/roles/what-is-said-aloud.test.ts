import { describe, expect, test } from 'vitest';
import { ATTACK, onDayTwo, sitDown, VILLAGER, WOLF } from '../support/table.js';

const INFECT = 'accursed-wolf-father.infect';
const NOBODY_ANSWERS = /nobody will answer/i;
const HIDDEN = { rules: { revealCards: false } };

const isCalled = (table, card, turn) => table.asked(`${card}.wake`, turn).length > 0;

function expectFakeCall(table, card, turn) {
  const night = table.prompts.filter((prompt) => prompt.turn === turn);
  const start = night.findIndex(({ id }) => id === `${card}.wake`);
  const fake = {
    kind: 'confirm',
    actors: [],
    say: expect.any(String),
    note: expect.stringMatching(NOBODY_ANSWERS),
  };
  expect(night.slice(start, start + 2)).toMatchObject([
    { ...fake, id: `${card}.wake` },
    { ...fake, id: `${card}.sleep` },
  ]);
}

describe('A call is faked', () => {
  test.each([
    'thief',
    'cupid',
    'stuttering-judge',
    'wild-child',
    'wolf-hound',
    'defender',
    'fox',
    'seer',
    'witch',
    'piper',
  ])('for a spare %s, in the words of a real one', (card) => {
    const other = card === 'thief' ? VILLAGER : 'thief';
    const spare = sitDown({ Ann: WOLF }, { spareCards: [card, other] }).night();
    const dealt = sitDown({ Ann: WOLF, Bo: card }, { spareCards: [VILLAGER, other] }).night();
    expectFakeCall(spare, card, 1);
    expect(spare.said()).toEqual(dealt.said());
  });

  test('for a holder who died with the card hidden', () => {
    expectFakeCall(
      sitDown({ Ann: WOLF, Bo: 'seer' }, HIDDEN)
        .night({ [ATTACK]: 'Bo' })
        .day()
        .night(),
      'seer',
      2,
    );
  });

  test('for a Witch without potions', () => {
    const table = sitDown({ Ann: WOLF, Bo: 'witch' }).night({
      [ATTACK]: 'Cy',
      'witch.heal': 'Cy',
      'witch.poison': 'Di',
    });
    expectFakeCall(table.day().night({ [ATTACK]: 'Cy' }), 'witch', 2);
  });

  test('for a Fox who has lost his power', () => {
    expectFakeCall(sitDown({ Ann: WOLF, Bo: 'fox' }).night({ 'fox.sniff': 'Ed' }).day().night(), 'fox', 2);
  });

  test('for an infected Piper and for a Wolf-Father who has bitten, and the charmed still wake', () => {
    const table = sitDown({ Ann: 'accursed-wolf-father', Bo: 'piper' });
    table
      .night({ [ATTACK]: 'Bo', [INFECT]: 'Bo', 'piper.charm': ['Cy', 'Di'] })
      .day()
      .night({ [ATTACK]: 'Ed' });
    expectFakeCall(table, 'piper', 2);
    expectFakeCall(table, 'accursed-wolf-father', 2);
    expect(table.asked('piper.charmedWake', 2)).toMatchObject([{ actors: ['Cy', 'Di'] }]);
  });

  test('for a Big Bad Wolf, when the pack member who died showed no werewolf card', () => {
    const table = sitDown({ Ann: 'big-bad-wolf', Bo: 'wolf-hound' }).night({
      'wolf-hound.side': 'werewolves',
    });
    expectFakeCall(table.day({ vote: 'Bo' }).night(), 'big-bad-wolf', 2);
  });

  test('for a White Werewolf who has no other werewolf to attack', () => {
    expectFakeCall(sitDown({ Ann: 'white-werewolf' }).night().day().night(), 'white-werewolf', 2);
  });

  test('for a pack that is away', () => {
    const table = onDayTwo({ Ann: WOLF }, { events: ['little-rascal'] });
    expectFakeCall(
      table.day({ 'event.draw': 'little-rascal', 'little-rascal.choose': 'Ann' }).night(),
      WOLF,
      3,
    );
  });

  test('for a Gypsy whose last card died with its medium', () => {
    const table = sitDown({ Ann: WOLF, Bo: 'gypsy' }, { events: ['spiritualism-1'] });
    expectFakeCall(
      table
        .night({ [ATTACK]: 'Cy', 'gypsy.medium': 'Cy' })
        .day()
        .night(),
      'gypsy',
      2,
    );
  });
});

describe('A call ends when the table knows that it is pointless', () => {
  test.each([
    ['its card was shown dead', 'seer', 'Bo'],
    ['a werewolf card was shown dead', 'big-bad-wolf', 'Ann'],
    ['the village’s loss of its powers was announced', 'witch', 'Cy'],
  ])('because %s', (_, card, condemned) => {
    const table = sitDown({ Ann: WOLF, Bo: card, Cy: 'elder' }).night().day({ vote: condemned }).night();
    expect([1, 2].map((turn) => isCalled(table, card, turn))).toEqual([true, false]);
  });

  test('The Sisters are called until both are shown dead', () => {
    const table = sitDown(
      { Ann: WOLF, Bo: 'two-sisters', Cy: 'two-sisters' },
      { rules: { siblingsWakeEvery: 1 } },
    );
    table.night().day({ vote: 'Bo' }).night().day({ vote: 'Cy' }).night();
    expect([2, 3].map((turn) => isCalled(table, 'two-sisters', turn))).toEqual([true, false]);
  });
});

describe('The Actor', () => {
  const actorCards = ['seer', 'cupid', 'stuttering-judge'];
  const called = (table, turn) => actorCards.filter((card) => isCalled(table, card, turn));

  test('has all three cards called each night, taken, spent or neither', () => {
    const table = sitDown({ Ann: WOLF, Bo: 'actor' }, { actorCards });
    for (const card of [...actorCards, undefined]) table.night(card && { 'actor.take': card }).day();
    expect([1, 2, 3, 4].map((turn) => called(table, turn))).toEqual(Array(4).fill(actorCards));
    expectFakeCall(table, 'seer', 2);
    expectFakeCall(table, 'actor', 4);
  });

  test('has them called after his death, unless his card was shown', () => {
    const afterDeath = (setup) =>
      called(
        sitDown({ Ann: WOLF, Bo: 'actor' }, { actorCards, ...setup })
          .night()
          .day({ vote: 'Bo' })
          .night(),
        2,
      );
    expect([afterDeath(HIDDEN), afterDeath({})]).toEqual([actorCards, []]);
  });
});

describe('The Servant and the Scapegoat', () => {
  test('The night after a swap, the first-night calls of the cards not yet shown are made again', () => {
    const table = sitDown({
      Ann: WOLF,
      Bo: 'devoted-servant',
      Cy: 'wild-child',
      Di: 'wolf-hound',
      Ed: 'stuttering-judge',
    });
    table
      .night({ [ATTACK]: 'Ed' })
      .day({ vote: 'Cy', 'devoted-servant.swap': 'Bo' })
      .night()
      .day()
      .night();
    const called = (turn) =>
      ['wild-child', 'wolf-hound', 'stuttering-judge'].filter((card) => isCalled(table, card, turn));
    expect([called(2), called(3)]).toEqual([['wild-child', 'wolf-hound'], []]);
    expect(table.asked('wild-child.model', 2)).toMatchObject([{ actors: ['Bo'] }]);
    expectFakeCall(table, 'wolf-hound', 2);
  });

  test.each([
    ['devoted-servant', 'Cy'],
    ['scapegoat', []],
  ])('The %s is invited until the card is shown dead', (card, vote) => {
    const invitations = (setup) =>
      sitDown({ Ann: WOLF, Bo: card }, setup)
        .night({ [ATTACK]: 'Bo' })
        .day({ vote })
        .asked(`${card}.call`);
    expect(invitations(HIDDEN)).toMatchObject([
      { say: expect.any(String), note: expect.stringMatching(NOBODY_ANSWERS) },
    ]);
    expect(invitations({})).toEqual([]);
  });

  test('The Scapegoat is invited for an Actor who may have borrowed him', () => {
    const table = sitDown({ Ann: WOLF, Bo: 'actor' }, { actorCards: ['scapegoat', 'hunter', 'elder'] });
    expect(table.night().day({ vote: [] }).asked('scapegoat.call')).toHaveLength(1);
    expect(table.deaths()).toEqual({});
  });
});

describe('The pause for secret news', () => {
  const pauses = (table) =>
    table.asked('whispers.pause').map(({ turn, phase, about }) => [turn, phase, ...about].join(' '));

  test('is made before every waking while a Wolf-Father may live, and names only the infected', () => {
    const table = sitDown({ Ann: 'accursed-wolf-father', Bo: WOLF }).night().day();
    table
      .night({ [ATTACK]: 'Cy', [INFECT]: 'Cy' })
      .day()
      .night()
      .day({ vote: 'Ann' })
      .night();
    expect(pauses(table)).toEqual(['1 dawn', '2 dawn Cy', '3 dawn']);
    const [quiet, real] = table.asked('whispers.pause');
    expect([quiet.note, real.note]).toEqual([
      expect.stringMatching(NOBODY_ANSWERS),
      expect.stringContaining('touch Cy'),
    ]);
    expect(real.say).toBe(quiet.say);
  });

  test('names nobody after an infection that failed', () => {
    const table = sitDown({ Ann: 'accursed-wolf-father', Bo: 'elder' }).night({
      [ATTACK]: 'Bo',
      [INFECT]: 'Bo',
    });
    expect(pauses(table)).toEqual(['1 dawn']);
  });

  test('is made after any death while a Wild Child may live, before the pack wakes', () => {
    const table = sitDown({ Ann: WOLF, Bo: 'wild-child' }).night({ 'wild-child.model': 'Cy' }).day();
    table.night().day({ vote: 'Di' }).night().day({ vote: 'Cy' });
    expect(table.until(ATTACK).actors).toEqual(['Ann', 'Bo']);
    expect(pauses(table)).toEqual(['3 night', '4 night Bo']);
  });

  test.each(['backfire', 'specter'])(
    'is made after the night of the %s, and says whose card to swap',
    (event) => {
      const after = (victim) =>
        onDayTwo({ Ann: WOLF }, { events: [event] })
          .day({ 'event.draw': event })
          .night({ [ATTACK]: victim });
      expect([pauses(after('Bo')), pauses(after([]))]).toEqual([['3 dawn Bo'], ['3 dawn']]);
      expect(after('Bo').asked('whispers.pause')[0].note).toMatch(/Touch Bo.*swap/);
    },
  );

  test('is never made when nobody could change sides', () => {
    expect(
      pauses(
        sitDown({ Ann: WOLF, Bo: 'seer' })
          .night({ [ATTACK]: 'Cy' })
          .day()
          .night(),
      ),
    ).toEqual([]);
  });

  test('is made for a Double Agent even when nobody can be one', () => {
    const table = sitDown(
      { Ann: WOLF, Bo: WOLF, Cy: 'white-werewolf' },
      { size: 4, events: ['double-agent'] },
    );
    table
      .night({ [ATTACK]: 'Di' })
      .day()
      .night();
    expect(table.until('double-agent.brief', { 'event.draw': 'double-agent' }).note).toMatch(NOBODY_ANSWERS);
  });
});
