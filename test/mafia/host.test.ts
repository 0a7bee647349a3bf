import { describe, expect, test, vi } from 'vitest';
import { boom, flush, never, table } from './support.js';

describe('the host’s vote', () => {
  async function atAVote() {
    const turns = [];
    const vote = (turn) => (turns.push(turn), never());
    const t = table({ roles: { mafia: 1, villager: 4 }, play: () => ({ vote }) });
    await t.runUntil('DAY_VOTING');
    return { ...t, turns };
  }

  test('it cuts short the agent being asked, spares a later one, and can be changed', async () => {
    const t = await atAVote();
    const [a, b, c, d] = t.living();
    expect(t.game.vote(c, a)).toEqual({ ok: true });
    expect(t.turns[0].signal.aborted).toBe(false);
    t.game.vote(a, b);
    expect(t.turns[0].signal.aborted).toBe(true);
    await flush();
    t.game.vote(c, b);
    t.game.vote(b, a);
    await flush();
    t.game.vote(d, b);
    expect(t.turns.map(({ me }) => me.id)).toEqual([a, b, d]);
    expect(t.all('VOTE_CAST').map(({ changed }) => changed)).toEqual([false, false, true, false, false]);
    expect(t.all('VOTE_RESULT')).toMatchObject([{ eliminated: b, votes: 3, time: 0 }]);
    expect(t.all('AGENT_FAILED')).toEqual([]);
  });

  test('a listener can change an agent’s vote as soon as it is cast', async () => {
    const t = table({ roles: { mafia: 1, villager: 4 } });
    const stop = t.game.subscribe('public', ({ type, voterId, targetId }) => {
      if (type !== 'VOTE_CAST') return;
      stop();
      t.game.vote(
        voterId,
        t.living().find((id) => id !== voterId && id !== targetId),
      );
    });
    await t.game.run();
    const [own, changed] = t.all('VOTE_CAST');
    expect(changed).toMatchObject({ voterId: own.voterId, changed: true });
  });

  test('a bad one is refused with its cause, and changes nothing', async () => {
    expect(table().game.vote('p1', 'p2').error.code).toBe('not-a-vote');
    const t = await atAVote();
    const [alive] = t.living();
    const dead = t.all('PLAYER_ELIMINATED')[0].playerId;
    const ballots = [
      ['__proto__', alive],
      [alive, {}],
      [dead, alive],
      [alive, dead],
      [alive, alive],
    ];
    expect(ballots.map((ballot) => t.game.vote(...ballot).error.code)).toEqual([
      'unknown-player',
      'unknown-player',
      'invalid-voter',
      'target-is-dead',
      'target-is-self',
    ]);
    t.game.actor.send({ type: 'VOTE', voterId: alive, targetId: dead });
    expect(t.all('VOTE_CAST')).toEqual([]);
    t.game.stop();
    expect(t.game.vote('p1', 'p2').error.code).toBe('game-over');
  });
});

describe('stop', () => {
  test.each([
    ['act', 'NIGHT_ACTIONS'],
    ['say', 'DAY_DISCUSSION'],
    ['vote', 'DAY_VOTING'],
  ])('while an agent is asked to %s, it aborts him and leaves no timer', async (method, state) => {
    const signals = [];
    const t = table({ play: () => ({ [method]: ({ signal }) => (signals.push(signal), never()) }) });
    await t.runUntil(state);
    t.game.stop();
    const events = t.game.events('observer');
    t.game.stop();
    expect(await t.game.run()).toMatchObject({ winner: null, winningPlayers: [] });
    expect(new Set(signals.map(({ aborted }) => aborted))).toEqual(new Set([true]));
    expect(t.clock.timeouts.size).toBe(0);
    expect(t.game.events('observer')).toEqual(events);
    expect(events.slice(-2)).toMatchObject([{ from: state, to: 'END' }, { type: 'GAME_ENDED' }]);
  });

  test('before the start, it asks no agent', async () => {
    const act = vi.fn<typeof never>(never);
    const t = table({ play: () => ({ act }) });
    t.game.stop();
    expect((await t.game.run()).winner).toBeNull();
    expect(act).not.toHaveBeenCalled();
  });
});

describe('subscribe', () => {
  test('it gives the same events as `events`, until it is ended', async () => {
    const t = table();
    const [all, one] = [[], []];
    t.game.subscribe('p3', (event) => all.push(event));
    const stop = t.game.subscribe('public', (event) => (one.push(event), stop()));
    await t.game.run();
    expect(all).toEqual(t.game.events('p3'));
    expect(one).toHaveLength(1);
  });

  test('a listener that throws is reported, and the others hear everything', async () => {
    const report = vi.spyOn(console, 'error').mockImplementation(() => {});
    const t = table();
    const heard = [];
    t.game.subscribe('public', boom);
    t.game.subscribe('public', (event) => heard.push(event));
    await t.game.run();
    expect(heard).toEqual(t.game.events('public'));
    expect(report).toHaveBeenCalledTimes(heard.length);
    report.mockRestore();
  });

  test('an unknown audience is refused', () => {
    const { game } = table();
    expect(() => game.events('p11')).toThrow('No player has the id "p11".');
    expect(() => game.subscribe(undefined, boom)).toThrow(
      expect.objectContaining({ code: 'unknown-player' }),
    );
  });
});
