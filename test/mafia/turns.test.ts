import { describe, expect, test } from 'vitest';
import { firstCandidate, flush, never, table } from './support.js';

const ONE_DAY = { roles: { mafia: 1, villager: 3 }, timing: { turns: 1 }, maxDays: 1 };

async function playedBy(methods, options = ONE_DAY) {
  const t = table({ ...options, play: () => methods });
  await t.runUntil('END');
  return t;
}

describe('Logged thoughts', () => {
  const chunksOf = async (...thoughts) => {
    const say = ({ logThought }) => (thoughts.forEach((thought) => logThought(thought)), 'Hello.');
    return (await playedBy({ say })).all('AGENT_THINK_CHUNK').map(({ chunk }) => chunk);
  };

  test('share the room of one speech', async () => {
    const chunks = await chunksOf('a'.repeat(3000), 'b'.repeat(3000), 'c'.repeat(3000));
    expect(chunks).toEqual(['a'.repeat(3000), 'b'.repeat(1000)]);
  });

  test('leave out what is empty or no text', async () => {
    expect(await chunksOf('', ['a'], 7, 'Hm.')).toEqual(['Hm.']);
  });

  test('at night are the visitor’s own words, and none if he had none', async () => {
    const act = (turn) => (turn.me.role === 'doctor' && turn.logThought('Hm.'), firstCandidate(turn));
    const t = await playedBy(
      { act },
      { ...ONE_DAY, roles: { mafia: 1, doctor: 1, sheriff: 1, villager: 3 } },
    );
    expect(t.all('AGENT_THINK_CHUNK')).toMatchObject([{ agentId: t.ids('doctor')[0], chunk: 'Hm.' }]);
  });
});

test('A character that is split between two chunks arrives whole', async () => {
  const t = await playedBy({ say: () => ['a\uD83D', '\uDC3A'] });
  expect(t.all('STATEMENT')[0].text).toBe('a🐺');
});

test('A speech that fills its room exactly is over, though the agent goes on', async () => {
  async function* say() {
    yield 'a'.repeat(4000);
    await never();
  }
  expect((await playedBy({ say })).all('AGENT_FAILED')).toEqual([]);
});

describe('An agent', () => {
  test('who has answered is not aborted', async () => {
    const signals = [];
    await playedBy({ vote: (turn) => (signals.push(turn.signal), firstCandidate(turn)) });
    expect(signals.map(({ aborted }) => aborted)).toEqual([false, false, false]);
  });

  test('is not called once the game has stopped', async () => {
    let calls = 0;
    const { game } = table({ play: () => ({ act: (turn) => ((calls += 1), firstCandidate(turn)) }) });
    void game.run();
    game.stop();
    await flush();
    expect(calls).toBe(0);
  });

  test('is asked for no more words once the game has stopped', async () => {
    let pulled = 0;
    function* say() {
      while ((pulled += 1) < 10) {
        if (pulled === 2) t.game.stop();
        yield 'a';
      }
    }
    const t = table({ play: () => ({ say }) });
    await t.runUntil('END');
    expect(pulled).toBe(2);
  });
});

test('A seed keeps its draws, each of which is a call’s own', async () => {
  const draws = [];
  const drawing = (answer) => (turn) => (draws.push(Math.floor(turn.random() * 1000)), answer(turn));
  await playedBy({ think: drawing(() => ''), say: drawing(() => ''), vote: drawing(firstCandidate) });
  expect(draws).toEqual([279, 524, 292, 441, 717, 269, 383, 317]);
});

test.each([
  ['name nobody', never, ['p9', 'p2', 'p5', 'p6']],
  [
    'disagree',
    ({ me, candidates }) => candidates[Number(me.id.slice(1)) % candidates.length],
    ['p10', 'p2', 'p4', 'p6'],
  ],
])('A seed keeps the victim that is drawn when the mafia %s', async (_, act, expected) => {
  const victims = [];
  for (const seed of [1, 2, 3, 4]) {
    const t = await playedBy({ act }, { ...ONE_DAY, seed, roles: { mafia: 3, villager: 7 } });
    victims.push(t.all('NIGHT_RESOLVED')[0].killed);
  }
  expect(victims).toEqual(expected);
});

test('A night in which someone dies was not prevented', async () => {
  expect((await playedBy({})).all('NIGHT_RESOLVED')).toMatchObject([{ prevented: false }]);
});

test('A game’s duration counts from its start, not from the clock’s', async () => {
  const t = table({ ...ONE_DAY, speed: 'step' });
  t.clock.set(5000);
  await t.stepUntil('MORNING_REVEAL');
  t.clock.set(5300);
  t.game.stop();
  const [[started], [ended]] = [t.all('GAME_STARTED'), t.all('GAME_ENDED')];
  expect([started.time, ended.time, ended.durationMs]).toEqual([5000, 5300, 300]);
});

test('Every turn runs as a child called turn, and its id names its task', async () => {
  const children = new Set();
  const noteChildren = (actor) => {
    for (const [id, child] of Object.entries(actor.getSnapshot().children ?? {})) {
      if (child.logic.id === 'mafia-turn') children.add(`${actor.logic.id} ${id}`);
      noteChildren(child);
    }
  };
  const choose = (turn) => (noteChildren(t.game.actor), firstCandidate(turn));
  const t = table({
    ...ONE_DAY,
    roles: { mafia: 1, doctor: 1, villager: 3 },
    play: () => ({ act: choose, vote: choose, say: choose, think: () => 'Hm.' }),
  });
  await t.runUntil('END');
  const thinking = t.all('AGENT_THINK_CHUNK').map(({ turnId }) => turnId.split('-')[1]);
  expect(children).toEqual(
    new Set(['discussion', 'doctor', 'killers', 'voting'].map((parent) => `mafia-${parent} turn`)),
  );
  expect(new Set(thinking)).toEqual(new Set(['say', 'vote']));
});
