import { expect, test } from 'vitest';
import { randomAgent } from 'werewolves-engine/mafia';
import { parseOptions } from '../../src/mafia/options.js';
import { addGame, emptyScore, gameOfSeries } from '../../src/mafia/series.js';
import { boom, table } from './support.js';

test('in each round of a series, every seat gets every role equally often', () => {
  const dealt = { p1: [], p2: [], p3: [], p4: [], p5: [] };
  const agents = ({ id, role }) => (dealt[id].push(role), randomAgent());
  const options = parseOptions({ seed: 1, roles: { mafia: 2, doctor: 1, villager: 2 }, agents });
  const ids = [5, 6, 7, 8, 9].map((index) => gameOfSeries(options, index).id);
  for (const roles of Object.values(dealt))
    expect(roles.toSorted((a, b) => a.localeCompare(b))).toEqual([
      'doctor',
      'mafia',
      'mafia',
      'villager',
      'villager',
    ]);
  expect(new Set(ids).size).toBe(5);
});

test('each turn is counted once, whether it fails or not', async () => {
  const expected = {
    town: { turns: 0, failures: { error: 0 } },
    mafia: { turns: 0, failures: { error: 0 } },
  };
  const flaky = (method) => (turn) => {
    const side = expected[turn.me.role === 'mafia' ? 'mafia' : 'town'];
    side.turns += 1;
    if (turn.random() < 0.5) return randomAgent()[method](turn);
    side.failures.error += 1;
    return boom();
  };
  const score = emptyScore();
  for (const seed of [1, 2, 3]) {
    const { game } = table({
      seed,
      play: () => ({ act: flaky('act'), vote: flaky('vote'), say: flaky('say') }),
    });
    await game.run();
    addGame(score, game.events('observer'));
  }
  expect(score).toMatchObject({ games: 3, ...expected });
  expect(score.town.wins + score.mafia.wins).toBe(3);
});
