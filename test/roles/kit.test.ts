import { describe, expect, test } from 'vitest';
import { createEngine, defineEvent, defineRole, extend, listeners, switchRule } from 'werewolves-engine';
import { runScript } from 'werewolves-engine/testing';
import { engine, tables } from '../mutate/designer.js';
import { playTo } from '../support/moderate.js';

const cardOf = (id) => listeners.find((listener) => listener.id === id);
const [setup] = tables;
const SEATS = setup.players.map((name, seat) => [name, setup.deck[seat]]);
const say = { say: 'So.' };

describe('A card that acts before the introductions', () => {
  const failuresOf = (phases, known) =>
    runScript({ seats: SEATS, rules: setup.rules, phases }, { engine, known }).failures;

  test('is identified first, and is then asked', () => {
    const game = playTo(engine.createGame(setup), 'identify');
    expect(game.prompt).toMatchObject({ phase: 'setup', card: 'watchman' });
    expect(game.answer(['Bo']).prompt).toMatchObject({ id: 'watchman.befriend', actors: ['Bo'] });
  });

  test('has a guard of its own for each hook', () => {
    expect(Object.keys(engine.machines.watchman.implementations.guards)).toEqual(
      expect.arrayContaining(['isDueAtSetup', 'isDueAtNightfall', 'someoneHoldsIt']),
    );
  });

  test.each([false, true])('acts only where it is due (known: %s)', (known) => {
    const phases = [
      { night: { 'watchman.befriend': ['Cy'], 'seer.look': ['Ann'] }, offered: { 'watchman.watch': [] } },
      { day: {} },
      {
        night: { 'watchman.watch': ['Di'], 'seer.look': ['Ann'] },
        details: { marks: { Cy: ['status.friend'], Di: ['status.watched'] } },
      },
    ];
    expect(failuresOf(phases, known)).toEqual([]);
  });
});

describe('An extension', () => {
  test('replaces the house rules that it names, and keeps the others', () => {
    const { houseRules } = extend(cardOf('witch'), { houseRules: [switchRule('witchHealsSelf', false)] });
    expect(houseRules.map((rule) => [rule.id, rule.default])).toEqual([
      ['witchUsesBothPotions', true],
      ['witchSeesVictim', true],
      ['witchHealsSelf', false],
    ]);
  });

  test.each([
    [{ can: { seenAs: () => undefined } }, true],
    [{ on: { morning: { when: () => false, steps: [] } } }, true],
    [{ side: 'werewolves' }, true],
    [{ werewolf: true }, true],
    [{ borrowable: false }, false],
  ])('of the Hunter with %j has him introduced only for a new power', (extension, isIntroduced) => {
    expect('introductions' in extend(cardOf('hunter'), extension).hooks).toBe(isIntroduced);
  });
});

describe('A definition', () => {
  const text = { en: { name: 'Owl', description: 'Hoots.', lines: { 'owl.wake': say, 'owl.sleep': say } } };

  test.each(['wake', 'whoAnswers', 'identify', 'sleep', 'fakeCall'])(
    'may not take the name of the call’s state "%s"',
    (name) => {
      const night = { initial: name, states: { [name]: { always: 'done' } } };
      expect(() => defineRole({ card: 'owl', night, text })).toThrow(`Two states are called "${name}"`);
    },
  );

  test('may not take the name of the state that reads an event out', () => {
    const played = { initial: 'readOut', states: { readOut: { always: 'done' } } };
    const en = { name: 'Fog', description: 'Thick.', lines: { 'fog.played': say } };
    expect(() =>
      defineEvent({ event: 'fog', timing: 'at-once', duration: 'instant', played, text: { en } }),
    ).toThrow('Two states are called "readOut"');
  });

  test('has a chart only if it has a hook, and a choice of hooks only if it has several', () => {
    expect(cardOf('simple-villager').machine).toBeUndefined();
    expect(Object.keys(cardOf('seer').machine.states)).toEqual(['night', 'done']);
    const ways = cardOf('cupid').machine.config.states.called.always;
    expect(ways.map(({ guard, target }) => [guard?.params.hook, target])).toEqual([
      ['night', 'night'],
      [undefined, 'grief'],
    ]);
  });

  test.each([
    ...['inPack', 'sidesWithPack', 'seenAs', 'spares'].map((name) => [name, true]),
    ...['side', 'threats', 'defence', 'unprotectable', 'divertsAttack'].map((name) => [name, false]),
    ...['votesAgainst', 'refusesBallot', 'victory', 'sharesNoVictory'].map((name) => [name, false]),
  ])('with the capability %s is introduced, and even if it has a call: %s', (name, despiteCall) => {
    const isIntroduced = (more) =>
      'introductions' in defineRole({ card: 'owl', can: { [name]: () => undefined }, text, ...more }).hooks;
    expect([isIntroduced({}), isIntroduced({ night: { steps: [] } })]).toEqual([true, despiteCall]);
  });

  test('of an event is in play only if its card is in the pile or in the Town Crier’s hand', () => {
    const { inPlay } = cardOf('burial');
    const setups = [
      [['burial'], []],
      [[], ['burial']],
      [['miracle'], ['specter']],
    ];
    expect(setups.map(([events, townCrierCards]) => inPlay({ events, townCrierCards }))).toEqual([
      true,
      true,
      false,
    ]);
  });

  test('may not take an id that the engine’s charts use', () => {
    for (const card of ['hub', 'night'])
      expect(() =>
        createEngine([
          ...listeners,
          defineRole({ card, text: { en: { name: 'Own', description: 'Own.' } } }),
        ]),
      ).toThrow(`The id "${card}" belongs to the engine.`);
  });

  test('whose call may skip Night 1 is introduced', () => {
    const night = { steps: [], nights: () => true };
    expect(defineRole({ card: 'owl', side: 'owl', night, text }).hooks).toHaveProperty('introductions');
  });

  test('of an event with no text is told so', () => {
    expect(() => defineEvent({ event: 'fog', timing: 'at-once', duration: 'instant' })).toThrow(
      'has no "text.en"',
    );
  });

  test('says that a secret question may follow its call only if the call has one', () => {
    expect(cardOf('seer').asksInSecretAfter['seer.wake']()).toBe(true);
    expect(cardOf('minion').asksInSecretAfter).toEqual({});
  });
});
