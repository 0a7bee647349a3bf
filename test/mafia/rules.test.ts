import { describe, expect, test } from 'vitest';
import { boom, firstCandidate, table } from './support.js';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const villagerOf = (t) => t.ids('villager')[0];

test('a game passes through the seven states, and counts a day at each return to the night', async () => {
  const t = table();
  expect(t.state()).toBe('SETUP');
  expect(t.game.events('observer')).toEqual([]);
  await t.game.run();
  const changes = t.all('PHASE_CHANGED');
  expect(changes.slice(0, 6).map(({ from, to, dayNumber }) => [from, to, dayNumber])).toEqual([
    ['SETUP', 'NIGHT_ACTIONS', 0],
    ['NIGHT_ACTIONS', 'MORNING_REVEAL', 0],
    ['MORNING_REVEAL', 'DAY_DISCUSSION', 0],
    ['DAY_DISCUSSION', 'DAY_VOTING', 0],
    ['DAY_VOTING', 'RESOLUTION', 0],
    ['RESOLUTION', 'NIGHT_ACTIONS', 1],
  ]);
  expect(changes.at(-1)).toMatchObject({ from: 'RESOLUTION', to: 'END' });
  expect(t.all('GAME_STARTED')[0].roleCounts).toEqual({ mafia: 3, doctor: 1, sheriff: 1, villager: 5 });
  expect(t.game.actor.getSnapshot().status).toBe('active');
});

describe('the night', () => {
  test('each role has its own candidates, and the doctor can’t repeat himself', async () => {
    const offered = { mafia: [], doctor: [], sheriff: [] };
    const t = table({
      speed: 'step',
      play: ({ role }) => ({
        act: ({ candidates, me }) => {
          offered[role].push(candidates);
          return role === 'mafia' ? villagerOf(t) : (candidates.find((id) => id === me.id) ?? candidates[0]);
        },
        vote: boom,
      }),
    });
    const everyone = t.living();
    await t.stepUntil('RESOLUTION');
    expect(offered.mafia[0]).toEqual(everyone.filter((id) => !t.ids('mafia').includes(id)));
    expect(offered.sheriff[0]).toEqual(everyone.filter((id) => id !== t.ids('sheriff')[0]));
    expect(offered.doctor[0]).toEqual(everyone);
    const survivors = t.living();
    await t.stepUntil('MORNING_REVEAL');
    expect(offered.doctor[1]).toEqual(survivors.filter((id) => id !== t.ids('doctor')[0]));
  });

  test('the mafia pick in seat order, see the earlier picks, and kill the one named most', async () => {
    const seen = [];
    const t = table({
      speed: 'step',
      roles: { mafia: 3, villager: 7 },
      play: () => ({
        act: ({ me, events, candidates }) => {
          seen.push([me.id, events.filter(({ actionType }) => actionType === 'KILL').length]);
          return candidates[seen.length === 1 ? 0 : 1];
        },
      }),
    });
    await t.stepUntil('MORNING_REVEAL');
    expect(seen).toEqual(t.ids('mafia').map((id, earlier) => [id, earlier]));
    expect(t.all('PLAYER_ELIMINATED')).toMatchObject([
      { playerId: t.ids('villager')[1], cause: 'night', role: 'villager' },
    ]);
  });

  test('a tie among the mafia is drawn from those named', async () => {
    const victims = new Set();
    for (const seed of seeds(20)) {
      let asked = 0;
      const play = () => ({ act: ({ candidates }) => candidates[asked++] });
      const t = table({ seed, speed: 'step', roles: { mafia: 2, villager: 5 }, play });
      await t.stepUntil('MORNING_REVEAL');
      victims.add(t.ids('villager').indexOf(t.all('NIGHT_RESOLVED')[0].killed));
    }
    expect(victims).toEqual(new Set([0, 1]));
  });

  test('the town hears that someone was saved, but not who', async () => {
    const t = table({ speed: 'step', play: () => ({ act: () => villagerOf(t) }) });
    await t.stepUntil('MORNING_REVEAL');
    expect(t.all('NIGHT_RESOLVED')).toMatchObject([
      { killed: null, prevented: true, protected: villagerOf(t) },
    ]);
    expect(JSON.stringify(t.all('NIGHT_RESOLVED', 'public'))).not.toContain(villagerOf(t));
    expect(t.living()).toHaveLength(10);
  });

  test.each([
    ['mafia', true],
    ['doctor', false],
  ])('the sheriff learns whether the %s is mafia', async (role, isMafia) => {
    const t = table({
      speed: 'step',
      play: (me) => (me.role === 'sheriff' ? { act: () => t.ids(role)[0] } : {}),
    });
    await t.stepUntil('MORNING_REVEAL');
    const [sheriffId] = t.ids('sheriff');
    expect(t.all('INVESTIGATION_RESULT', sheriffId)).toMatchObject([
      { sheriffId, targetId: t.ids(role)[0], isMafia },
    ]);
  });

  test('a kill that decides the game leads from the morning to the resolution', async () => {
    const t = table({ roles: { mafia: 2, villager: 3 } });
    expect(await t.game.run()).toMatchObject({ winner: 'mafia', winningPlayers: t.ids('mafia') });
    expect(t.all('PHASE_CHANGED').map(({ to }) => to)).toEqual([
      'NIGHT_ACTIONS',
      'MORNING_REVEAL',
      'RESOLUTION',
      'END',
    ]);
  });
});

describe('the day', () => {
  test('speaking starts two seats further on each day, and stops after ten turns, while all vote', async () => {
    const t = table({ speed: 'step', roles: { mafia: 2, villager: 14 } });
    for (const day of [0, 1, 2]) {
      await t.stepUntil('DAY_DISCUSSION');
      const seat = (id) => (Number(id.slice(1)) - 1 - 2 * day + 16) % 16;
      const order = t.living().toSorted((a, b) => seat(a) - seat(b));
      await t.stepUntil('RESOLUTION');
      const today = (type) => t.all(type).filter(({ dayNumber }) => dayNumber === day);
      expect(today('STATEMENT').map(({ agentId }) => agentId)).toEqual(order.slice(0, 10));
      expect(today('VOTE_CAST').map(({ voterId }) => voterId)).toEqual(order);
    }
  });

  test('a player thinks before speaking and before voting, and may claim any role', async () => {
    async function* say() {
      yield 'I am ';
      yield { claim: 'doctor' };
      yield 'the doctor.';
    }
    const t = table({
      speed: 'step',
      play: ({ role }) => (role === 'mafia' ? { think: () => 'Hm.', say } : {}),
    });
    await t.stepUntil('RESOLUTION');
    const [id] = t.ids('mafia');
    const own = t.game
      .events('observer')
      .filter((event) => [event.agentId, event.playerId, event.voterId].includes(id));
    expect(own.slice(1, 8)).toMatchObject([
      { type: 'AGENT_THINK_CHUNK', chunk: 'Hm.', turnId: own[5].turnId },
      { type: 'AGENT_SAY_CHUNK', chunk: 'I am ', turnId: own[5].turnId },
      { type: 'ROLE_CLAIMED', claimedRole: 'doctor', actualRole: 'mafia' },
      { type: 'AGENT_SAY_CHUNK', chunk: 'the doctor.' },
      { type: 'STATEMENT', text: 'I am the doctor.' },
      { type: 'AGENT_THINK_CHUNK', chunk: 'Hm.' },
      { type: 'VOTE_CAST', changed: false },
    ]);
    expect(own[6].turnId).not.toBe(own[5].turnId);
  });

  /** The result of a vote among four, where `targets` gives each one's target by place, or `null`. */
  async function voteOf(targets, seed = 1) {
    const vote = ({ me }) => four[targets[four.indexOf(me.id)] ?? boom()];
    const t = table({ seed, speed: 'step', roles: { mafia: 1, villager: 4 }, play: () => ({ vote }) });
    await t.stepUntil('DAY_VOTING');
    const four = t.living();
    await t.stepUntil('RESOLUTION');
    const [result] = t.all('VOTE_RESULT');
    return { ...result, out: four.indexOf(result.eliminated), four, left: t.living().length };
  }

  test('most votes is out', async () => {
    const result = await voteOf([2, 2, 0, 1]);
    const [a, b, c] = result.four;
    expect(result).toMatchObject({ out: 2, votes: 2, tie: false, left: 3 });
    expect(result.distribution).toEqual({ [a]: 1, [b]: 1, [c]: 2 });
  });

  test('a tie is drawn, also at one vote each among some', async () => {
    const results = await Promise.all(seeds(16).map((seed) => voteOf([1, 0, null, null], seed)));
    expect(new Set(results.map(({ out }) => out))).toEqual(new Set([0, 1]));
    expect(results.every(({ tie }) => tie)).toBe(true);
  });

  test('nobody is out without a vote, or when everyone got exactly one', async () => {
    expect(await voteOf([null, null, null, null])).toMatchObject({
      eliminated: null,
      votes: 0,
      tie: false,
      left: 4,
    });
    expect(await voteOf([1, 2, 3, 0])).toMatchObject({ eliminated: null, votes: 1, tie: true, left: 4 });
  });

  test('each voter sees the earlier votes', async () => {
    const seen = [];
    const vote = (turn) => {
      seen.push(turn.events.filter(({ type }) => type === 'VOTE_CAST').length);
      return firstCandidate(turn);
    };
    await table({ speed: 'step', roles: { mafia: 1, villager: 4 }, play: () => ({ vote }) }).stepUntil(
      'RESOLUTION',
    );
    expect(seen).toEqual([0, 1, 2, 3]);
  });
});

describe('the end', () => {
  test('the town wins, with its dead, once no mafia lives', async () => {
    const vote = ({ candidates }) => candidates.find((id) => t.ids('mafia').includes(id)) ?? candidates[0];
    const t = table({ roles: { mafia: 1, villager: 4 }, play: () => ({ vote }) });
    const result = await t.game.run();
    expect(result).toMatchObject({ winner: 'town', winningPlayers: t.ids('villager'), durationMs: 0 });
    expect(result.finalState.players.filter(({ alive }) => alive)).toHaveLength(3);
    expect(t.game.events('public').at(-1)).toMatchObject({ type: 'GAME_ENDED', ...result });
    expect(await t.game.run()).toEqual(result);
  });

  test.each([
    [undefined, 100],
    [3, 3],
  ])(
    'with maxDays %s, a game in which nobody dies ends after %i days with no winner',
    async (maxDays, days) => {
      const act = ({ events }) => t.ids('villager')[events.at(-1).dayNumber % 2];
      const t = table({
        maxDays,
        roles: { mafia: 1, doctor: 1, villager: 2 },
        play: () => ({ act, vote: boom }),
      });
      expect(await t.game.run()).toMatchObject({
        winner: null,
        winningPlayers: [],
        finalState: { dayNumber: days - 1 },
      });
      expect(t.all('VOTE_RESULT')).toHaveLength(days);
    },
  );
});
