import { describe, expect, test } from 'vitest';
import { createMafiaGame } from 'werewolves-engine/mafia';
import { SimulatedClock } from 'xstate';
import { firstCandidate, flush, never, ofType, silent, table } from './support.js';

/** How long each state of the first day lasted. */
function durations(events) {
  const times = ofType(events, 'PHASE_CHANGED').map(({ time }) => time);
  return times.slice(1, 6).map((time, index) => time - times[index]);
}

// Four agents are asked at night. Nine players live to speak and vote.
const roles = { mafia: 3, sheriff: 1, villager: 6 };

test.each([
  ['normal', [30_000 + 4 * 5000, 3000, 9 * 15_000, 15_000 + 9 * 2000, 0]],
  ['fast', [25_000, 1500, 9 * 7500, 16_500, 0]],
  ['debug', [5000, 0, 9 * 3000, 5000, 0]],
  ['instant', [50_000, 0, 9 * 15_000, 33_000, 0]],
])('at the speed %s, each state ends at its deadline when nobody answers', async (speed, expected) => {
  const t = table({ speed, roles, play: () => silent });
  await t.runUntil('END');
  expect(durations(t.game.events('public'))).toEqual(expected);
  expect((await t.game.run()).durationMs).toBe(t.clock.now());
});

test.each([
  ['NIGHT_ACTIONS', 50_000, 'MORNING_REVEAL', 4],
  ['DAY_VOTING', 33_000, 'NIGHT_ACTIONS', 9],
])('%s ends at its deadline, however the clock gets there', async (state, limit, next, asked) => {
  for (const jumps of [[limit], [limit - 1, 1], [10 * limit]]) {
    const t = table({ speed: 'normal', roles, play: () => silent });
    await t.runUntil(state);
    const before = t.all('AGENT_FAILED').length;
    for (const jump of jumps) {
      expect(t.game.actor.getSnapshot().value).toBe(state);
      t.clock.increment(jump);
      await flush();
    }
    expect(t.game.actor.getSnapshot().value).toBe(next);
    expect(
      t
        .all('AGENT_FAILED')
        .slice(before)
        .map(({ reason }) => reason),
    ).toEqual(Array(asked).fill('timeout'));
  }
});

test('`timing` overrides any limit', async () => {
  const timing = {
    night: 100,
    nightPerAgent: 10,
    reveal: 7,
    speech: 20,
    turns: 2,
    voting: 90,
    votingPerVoter: 1,
  };
  const t = table({ roles, timing, play: () => silent });
  await t.runUntil('END');
  expect(durations(t.game.events('public'))).toEqual([140, 7, 40, 99, 0]);
});

test('the speed is normal by default, and a state ends as soon as all have answered', async () => {
  const t = table({ speed: undefined });
  await t.runUntil('END');
  expect(durations(t.game.events('public'))).toEqual([0, 3000, 0, 0, 0]);
});

test('those asked in turn share what time is left, and the doctor and sheriff have the whole night', async () => {
  const act = (turn) => (turn.me.id === t.ids('mafia')[0] ? later(5000, firstCandidate(turn)) : never());
  const later = (delay, value) => new Promise((resolve) => t.clock.setTimeout(() => resolve(value), delay));
  const t = table({ play: () => ({ act }) });
  await t.runUntil('END');
  const [, second, third] = t.ids('mafia');
  expect(t.all('AGENT_FAILED').slice(0, 4)).toMatchObject([
    { agentId: second, reason: 'timeout', time: 5000 + 25_000 },
    { agentId: third, time: 55_000 },
    { agentId: t.ids('doctor')[0], time: 55_000 },
    { agentId: t.ids('sheriff')[0], time: 55_000 },
  ]);
  expect(t.all('NIGHT_RESOLVED')[0].killed).toBe(t.all('NIGHT_ACTION_SUBMITTED')[0].targetId);
});

test('a voter’s signal is aborted at the end of his share, thinking included', async () => {
  const signals = [];
  const think = ({ events, signal }) =>
    events.at(-1).to === 'DAY_VOTING' ? (signals.push(signal), never()) : '';
  const t = table({ roles: { mafia: 1, villager: 5 }, play: () => ({ think }) });
  await t.runUntil('DAY_VOTING');
  t.clock.increment(25_000 / 5 - 1);
  expect(signals[0].aborted).toBe(false);
  t.clock.increment(1);
  expect(signals[0].aborted).toBe(true);
});

test('when nobody answers, targets are drawn, speeches are passes and nobody is voted out', async () => {
  const t = table({ play: () => silent });
  await t.runUntil('DAY_DISCUSSION');
  const [night] = t.all('NIGHT_RESOLVED');
  expect(t.all('NIGHT_ACTION_SUBMITTED')).toMatchObject([
    { actionType: 'PROTECT', targetId: night.protected },
    { actionType: 'INVESTIGATE', targetId: night.investigation.targetId },
  ]);
  await t.runUntil('END');
  expect(
    t.all('PLAYER_ELIMINATED').filter(({ role, cause }) => role === 'mafia' || cause === 'vote'),
  ).toEqual([]);
  expect(new Set(t.all('STATEMENT').map(({ text }) => text))).toEqual(new Set(['']));
  expect((await t.game.run()).winner).toBe('mafia');
});

test('a clock that can’t tell the time still keeps the deadlines', async () => {
  const simulated = new SimulatedClock();
  const clock = {
    setTimeout: simulated.setTimeout.bind(simulated),
    clearTimeout: simulated.clearTimeout.bind(simulated),
  };
  const game = createMafiaGame({
    clock,
    roles,
    agents: () => silent,
    timing: { night: 3e6, nightPerAgent: 0 },
  });
  void game.run();
  for (let share = 0; share < 3; share += 1) {
    await flush();
    simulated.increment(1e6);
  }
  expect(game.actor.getSnapshot().value).toBe('MORNING_REVEAL');
});

describe('the speed step', () => {
  test('each step moves on by one state or one turn to speak, and nothing moves between', async () => {
    const t = table({ speed: 'step', roles: { mafia: 1, villager: 6 }, timing: { turns: 2 } });
    void t.game.run();
    const trail = [];
    for (let step = 0; step < 9; step += 1) {
      const before = t.game.events('observer');
      t.clock.increment(1e9);
      await flush();
      expect(t.game.events('observer')).toEqual(before);
      trail.push(`${t.state()} ${t.all('STATEMENT').length}`);
      await t.game.step();
    }
    expect(trail).toEqual([
      'SETUP 0',
      'NIGHT_ACTIONS 0',
      'MORNING_REVEAL 0',
      'DAY_DISCUSSION 0',
      'DAY_DISCUSSION 1',
      'DAY_DISCUSSION 2',
      'DAY_VOTING 2',
      'RESOLUTION 2',
      'NIGHT_ACTIONS 2',
    ]);
  });

  test('it has no limits, and a step that waits for an agent ends with the game', async () => {
    const t = table({ speed: 'step', play: () => silent });
    await t.game.step();
    const step = t.game.step();
    await flush();
    expect([t.state(), t.clock.timeouts.size]).toEqual(['NIGHT_ACTIONS', 0]);
    t.game.stop();
    await Promise.all([step, t.game.step()]);
  });

  test('steps asked for together are taken one after another', async () => {
    const t = table({ speed: 'step' });
    await Promise.all([t.game.step(), t.game.step(), t.game.step()]);
    expect(t.state()).toBe('DAY_DISCUSSION');
  });
});
