import { describe, expect, test } from 'vitest';
import { ATTACK, onDayTwo, sitDown, VILLAGER, WOLF } from '../support/table.js';

const identified = (table) => table.asked('identify').map(({ card }) => card);

describe('The engine asks when a rule first needs a card', () => {
  test('The Villager-Villager is identified before Night 1', () => {
    const table = sitDown({ Ann: WOLF, Bo: 'villager-villager' });
    expect(table.until('identify')).toMatchObject({ phase: 'setup', turn: 0, card: 'villager-villager' });
    expect(table.night().game.publicView().players[1].card).toBe('villager-villager');
  });

  test.each([
    'elder',
    'bear-tamer',
    'little-girl',
    'prejudiced-manipulator',
    'big-bad-wolf',
    'accursed-wolf-father',
    'white-werewolf',
  ])('The %s wakes alone after the Thief, before any other call', (card) => {
    const setup = {
      spareCards: [VILLAGER, VILLAGER],
      ...(card === 'prejudiced-manipulator' && { group: ['Ann'] }),
    };
    const table = sitDown({ Ann: WOLF, Bo: card, Cy: 'thief', Di: 'cupid' }, setup).night();
    expect(identified(table)).toEqual(['thief', card, 'cupid', WOLF]);
  });

  test('A card is identified at its first call, and never again', () => {
    const table = sitDown({ Ann: WOLF, Bo: 'seer', Cy: 'two-sisters', Di: 'two-sisters', Ed: 'hunter' });
    table.night().day().night().day().night();
    expect(table.asked('identify').map(({ card, turn, min, max }) => [card, turn, min, max])).toEqual([
      ['two-sisters', 1, 2, 2],
      [WOLF, 1, 1, 1],
      ['seer', 1, 1, 1],
    ]);
  });

  test('The note names a Thief who wakes with the card that he took', () => {
    const table = sitDown({ Ann: WOLF, Bo: 'thief' }, { spareCards: [WOLF, VILLAGER] });
    const question = table.until('identify', { 'thief.take': WOLF }, WOLF);
    expect(question).toMatchObject({ max: 1, excluded: { Bo: 'card-already-known' } });
    expect(question.note).toContain('Leave out Bo');
  });

  test('The Scapegoat is identified at a tie, and not before', () => {
    const table = sitDown({ Ann: WOLF, Bo: 'scapegoat' })
      .night()
      .day({ vote: 'Cy' })
      .night()
      .day({ vote: [] });
    expect(table.asked('identify').at(-1)).toMatchObject({
      card: 'scapegoat',
      turn: 2,
      phase: 'day',
      min: 1,
    });
    expect(table.player('Bo').cause).toBe('scapegoat');
  });

  test('The Servant is offered before the target’s card is asked, and answering identifies her', () => {
    const table = sitDown({ Ann: WOLF, Bo: 'devoted-servant', Cy: 'village-idiot', Di: 'cupid' });
    table.night({ 'cupid.link': ['Gus', 'Hal'] });
    expect(table.until('devoted-servant.swap', { vote: 'Cy' }).candidates).toEqual(['Bo', 'Ed', 'Flo']);
    expect(table.asked('reveal')).toEqual([]);
    expect(table.answer(['Bo']).game.prompt).toMatchObject({ id: 'reveal', about: ['Cy'], public: false });
    expect(table.player('Bo').card).toBe('devoted-servant');
  });

  test('A Servant who stays silent is not ruled out', () => {
    const table = sitDown({ Ann: WOLF, Bo: 'devoted-servant' }).night().day({ vote: 'Cy' }).night();
    expect(table.until('devoted-servant.swap', { vote: 'Di' }).candidates).toContain('Bo');
  });

  test('A card that is looked at is revealed in private, and one that dies in public', () => {
    const table = sitDown({ Ann: WOLF, Bo: 'seer', Cy: 'angel' }).night({
      'seer.look': 'Di',
      [ATTACK]: 'Ed',
    });
    expect(table.asked('reveal')).toMatchObject([
      { about: ['Di'], phase: 'night', public: false },
      { about: ['Ed'], phase: 'dawn', public: true },
    ]);
  });

  test.each(['backfire', 'specter'])(
    'A card that the %s may change is revealed in private first',
    (event) => {
      const table = onDayTwo({ Ann: WOLF, Cy: 'angel' }, { events: [event] }).day({ 'event.draw': event });
      expect(table.night({ [ATTACK]: 'Bo' }).asked('reveal', 3)).toMatchObject([
        { about: ['Bo'], public: false },
      ]);
      expect(table.game.view().unplacedCards.filter((card) => card === VILLAGER)).toHaveLength(4);
    },
  );
});

describe('It never asks what follows from what it knows', () => {
  test('With every card known, it asks for none', () => {
    const table = sitDown({ Ann: WOLF, Bo: 'seer', Cy: 'scapegoat', Di: 'elder' }, { known: true });
    table.night({ [ATTACK]: 'Ed' }).day({ vote: [] });
    expect([...table.asked('identify'), ...table.asked('reveal')]).toEqual([]);
  });

  test('Once only villagers are left to place, the dead are not asked for', () => {
    const table = sitDown({ Ann: WOLF, Bo: 'seer' })
      .night({ [ATTACK]: 'Cy' })
      .day({ vote: 'Di' });
    expect(table.asked('reveal')).toEqual([]);
    expect(table.game.view().unplacedCards).toEqual([]);
  });

  test('The last card goes to the last player', () => {
    const table = sitDown({ Ann: WOLF, Bo: 'defender', Cy: 'seer', Di: 'witch' }, { size: 4 }).night();
    expect(identified(table)).toEqual(['defender', WOLF, 'seer']);
    expect(table.asked('witch.poison')).toMatchObject([{ actors: ['Di'] }]);
  });

  test('A card that the Seer has seen is not identified, nor revealed again', () => {
    const table = sitDown({ Ann: WOLF, Bo: 'seer', Cy: 'witch', Di: 'hunter' });
    table.night({ 'seer.look': 'Cy', [ATTACK]: 'Cy' });
    expect(identified(table)).toEqual([WOLF, 'seer']);
    expect(table.asked('reveal')).toHaveLength(1);
  });

  test('Nobody is asked for a spare card, or for a card when the Seer sees only sides', () => {
    const setup = { spareCards: ['thief', 'witch'], rules: { seerSees: 'side' } };
    const table = sitDown({ Ann: WOLF, Bo: 'seer', Cy: 'hunter' }, setup).night({ 'seer.look': 'Cy' });
    expect(identified(table)).toEqual([WOLF, 'seer']);
    expect(table.asked('reveal')).toEqual([]);
  });
});

describe('It accepts no answer that no deal could give', () => {
  test('One player is not dealt two cards, and a card has all its holders', () => {
    const table = sitDown({ Ann: WOLF, Bo: WOLF, Cy: 'defender' });
    table.until('identify', {}, WOLF);
    expect([['Ann', 'Cy'], ['Ann'], ['Ann', 'Ann'], []].map(table.refusal)).toEqual([
      'card-already-known',
      'wrong-count',
      'wrong-count',
      'wrong-count',
    ]);
  });

  test('Two of the dead can’t share a single card, or have one that is placed or not in the deck', () => {
    const table = sitDown({ Ann: WOLF, Bo: 'witch', Cy: 'hunter' });
    const { options } = table.until('reveal', { [ATTACK]: 'Cy', 'witch.poison': 'Di' });
    expect(options.map(({ id }) => id)).toEqual(['hunter', VILLAGER]);
    expect(['hunter', 'witch', 'seer'].map((Di) => table.refusal({ Cy: 'hunter', Di }))).toEqual([
      'card-already-known',
      'card-already-known',
      'unknown-card',
    ]);
  });
});

describe('It remembers who is ruled out', () => {
  /** A tie on Day 2, with this player away. */
  function tieWithout(away, cards) {
    const table = sitDown({ Ann: WOLF, ...cards }, { events: ['little-rascal'] });
    table.night().day({ vote: 'Hal' }).night();
    table.until('identify', { 'event.draw': 'little-rascal', 'little-rascal.choose': away });
    return table;
  }

  test('When no Scapegoat steps forward, it is the one who is away', () => {
    const table = tieWithout('Bo', { Bo: 'scapegoat', Cy: 'hunter' });
    expect(table.game.prompt).toMatchObject({
      card: 'scapegoat',
      min: 0,
      excluded: { Bo: 'event-conflict' },
    });
    expect(table.day().player('Bo')).toMatchObject({ alive: true, card: 'scapegoat' });
    expect(table.night().day({ vote: [] }).player('Bo').cause).toBe('scapegoat');
    expect(identified(table)).toEqual([WOLF, 'scapegoat']);
  });

  test('Those who didn’t step forward can’t turn out to be him', () => {
    const table = tieWithout('Bo', { Bo: 'scapegoat', Cy: 'hunter' }).day();
    table.until('reveal', { [ATTACK]: 'Di' });
    expect(table.refusal({ Di: 'scapegoat' })).toBe('card-already-known');
  });

  test('The Scapegoat must step forward when the one who is away can’t be him', () => {
    expect(tieWithout('Ann', { Bo: 'scapegoat' }).game.prompt).toMatchObject({ card: 'scapegoat', min: 1 });
  });

  test('When no Hunter wakes under the Full Moon, it is the one who is away', () => {
    const table = onDayTwo(
      { Ann: WOLF, Bo: 'hunter' },
      { events: ['full-moon-rising'], townCrierCards: ['little-rascal'] },
    );
    table.day({
      'sheriff.elect': 'Cy',
      'event.draw': 'full-moon-rising',
      'town-crier.appoint': 'Di',
      'town-crier.play': 'little-rascal',
      'little-rascal.choose': 'Bo',
    });
    expect(table.until('identify')).toMatchObject({ card: 'hunter', min: 0, max: 1 });
    expect(table.night().player('Bo').card).toBe('hunter');
    expect(table.asked('full-moon-rising.attack')).toEqual([]);
  });
});
