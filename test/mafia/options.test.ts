import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createMafiaGame, GameError, modelAgent, randomAgent } from 'werewolves-engine/mafia';
import { boom, table } from './support.js';

const four = { mafia: 1, villager: 3 };

test.each([
  [null, 'are an object'],
  [{ sped: 'fast' }, 'no option "sped"'],
  [{ seed: 1.5 }, '"seed" is a whole number'],
  [{ speed: 'slow' }, 'normal, fast, debug, instant or step'],
  [{ roles: { mafia: 1, villager: 2 } }, '4 to 50 players, not 3'],
  [{ roles: { mafia: 1, villager: 50 } }, '4 to 50 players, not 51'],
  [{ roles: { villager: 5 } }, 'at least one mafia'],
  [{ roles: { mafia: 2, villager: 2 } }, 'not 2 against 2'],
  [{ roles: { ...four, doctor: 2 } }, 'at most one doctor'],
  [{ roles: { ...four, sheriff: 2 } }, 'one sheriff'],
  [{ roles: { ...four, witch: 1 } }, 'no option "roles.witch"'],
  [{ roles: { ...four, doctor: -1 } }, '"roles" gives a whole number'],
  [{ names: ['Ann'] }, '10 seats, but the list has 1 name'],
  [{ roles: four, names: ['Ann', ' ANN', 'Bo', 'Cy'] }, 'Two players are called "ANN"'],
  [{ roles: four, names: ['Ann', ' ', 'Bo', 'Cy'] }, '1 to 60 characters'],
  [{ timing: { night: -1 } }, '"timing" holds milliseconds'],
  [{ timing: { speech: 2 ** 31 } }, '"timing" holds milliseconds'],
  [{ timing: { reveal: Infinity } }, '"timing" holds milliseconds'],
  [{ maxDays: 0 }, '"maxDays"'],
  [{ clock: {} }, '"clock"'],
  [{ agents: () => randomAgent }, 'Ada’s agent needs the methods'],
  [{ agents: boom }, 'could not be made: boom'],
  [{ locale: 'fr', maxDays: 0 }, '« maxDays » est un nombre'],
])('the options %j are refused: %s', (options, message) => {
  expect(() => createMafiaGame(options)).toThrow(
    expect.objectContaining({ code: 'invalid-setup', message: expect.stringContaining(message) }),
  );
});

test('any name is just a name', async () => {
  const t = table({ roles: four, names: [' No ', '007', '__proto__', 'Zoe\u0308'] });
  const { finalState } = await t.game.run();
  expect(finalState.players.map(({ name }) => name)).toEqual(['No', '007', '__proto__', 'Zoë']);
});

const junk = fc.anything({ withBigInt: true, withNullPrototype: true, withSparseArray: true, withMap: true });
const mostly = (sound) => fc.oneof({ arbitrary: sound, weight: 8 }, junk);
const some = (fields) => mostly(fc.record(fields, { requiredKeys: [] }));
const upTo = (max) => mostly(fc.nat(max));

test('whatever the options, a game plays to its end or a GameError says why not', async () => {
  const options = some({
    seed: mostly(fc.maxSafeInteger()),
    roles: some({ mafia: upTo(2), doctor: upTo(1), sheriff: upTo(1), villager: upTo(6) }),
    names: mostly(fc.constant(undefined)),
    agents: mostly(mostly(fc.constant(randomAgent())).map((agent) => () => agent)),
    speed: mostly(fc.constantFrom('instant', 'debug', 'step')),
    timing: some({ night: upTo(9), speech: upTo(9), turns: upTo(2), votingPerVoter: upTo(9) }),
    maxDays: upTo(2),
    locale: mostly(fc.constantFrom('en', 'fr')),
  });
  const outcomes = { played: 0, refused: 0 };
  const holds = async (given) => {
    let game;
    try {
      game = createMafiaGame(given);
    } catch (error) {
      outcomes.refused += 1;
      return error instanceof GameError && error.code === 'invalid-setup';
    }
    outcomes.played += 1;
    const result = game.run();
    // The default speed would pause each morning.
    if (given?.speed === undefined) game.stop();
    while (!game.actor.getSnapshot().matches('END')) await game.step();
    return (await result).finalState.players.length === game.players.length;
  };
  await fc.assert(fc.asyncProperty(options, holds), { seed: 1, numRuns: 600 });
  expect(Math.min(outcomes.played, outcomes.refused)).toBeGreaterThan(20);
});

test('whatever a model’s options, nothing but a GameError comes out', () => {
  const options = some({
    baseURL: mostly(fc.string()),
    model: mostly(fc.string()),
    apiKey: junk,
    locale: junk,
  });
  fc.assert(
    fc.property(options, (given) => {
      expect(() => modelAgent(given)).toThrow(GameError);
    }),
    { seed: 1, numRuns: 200 },
  );
});
