import { expect, test } from 'vitest';
import { boom, firstCandidate, flush, never, table, timeless } from './support.js';

const hostile = new Proxy({}, { get: boom, has: boom });
const everyMethod = (answer) => () => ({ act: answer, vote: answer, say: answer });

test.each([
  ['hang', never, 'timeout'],
  ['throw', boom, 'error'],
  ['reject', () => Promise.reject(hostile), 'error'],
  ['give an object that throws', () => hostile, 'error'],
  ['give a number', () => 7, 'invalid'],
  ['give a symbol', () => Symbol('p1'), 'invalid'],
  ['give an object with no prototype', () => Object.create(null), 'invalid'],
])('agents who %s can’t stop a game', async (_, answer, reason) => {
  const t = table({ play: everyMethod(answer) });
  await t.runUntil('END');
  expect((await t.game.run()).winner).toBe('mafia');
  expect(new Set(t.all('AGENT_FAILED').map((event) => event.reason))).toEqual(new Set([reason]));
  expect(t.all('VOTE_CAST')).toEqual([]);
});

test('an agent who names no candidate is asked once more, and told why', async () => {
  const errors = [];
  const act = (turn) => (errors.push(turn.error?.code), turn.error ? firstCandidate(turn) : turn.me.id);
  const t = table({ speed: 'step', roles: { mafia: 1, villager: 4 }, play: () => ({ act }) });
  await t.stepUntil('MORNING_REVEAL');
  expect(errors).toEqual([undefined, 'target-is-ally']);
  expect(t.all('AGENT_FAILED')).toEqual([]);
  expect(t.all('NIGHT_RESOLVED')[0].killed).toBe(t.ids('villager')[0]);
});

test('there is no third try', async () => {
  let asked = 0;
  const t = table({
    speed: 'step',
    roles: { mafia: 1, villager: 4 },
    play: () => ({ act: () => `nobody ${asked++}` }),
  });
  await t.stepUntil('MORNING_REVEAL');
  expect(asked).toBe(2);
  expect(t.all('AGENT_FAILED')).toMatchObject([{ agentId: t.ids('mafia')[0], reason: 'invalid' }]);
});

test('late answers, words and draws change nothing', async () => {
  const late = (turn) => new Promise((resolve) => turn.signal.addEventListener('abort', resolve));
  const choose = (turn) => late(turn).then(() => (turn.random(), firstCandidate(turn)));
  async function* say(turn) {
    await late(turn);
    yield 'Wait!';
    boom();
  }
  const tardy = table({ play: () => ({ act: choose, vote: choose, say }) });
  const mute = table({ play: everyMethod(never) });
  await Promise.all([tardy.runUntil('END'), mute.runUntil('END')]);
  expect(timeless(tardy.game.events('observer'))).toEqual(timeless(mute.game.events('observer')));
});

/** One turn to speak. */
async function speech(methods) {
  const t = table({
    roles: { mafia: 1, villager: 3 },
    timing: { turns: 1 },
    maxDays: 1,
    play: () => methods,
  });
  await t.runUntil('END');
  const failures = t.all('AGENT_FAILED').map(({ reason }) => reason);
  return { ...t, text: t.all('STATEMENT')[0].text, failures };
}

test.each([
  ['hangs', never, 'timeout'],
  ['throws', boom, 'error'],
  ['claims no role of the game', () => ({ claim: 'king' }), 'invalid'],
])('a speech that %s keeps what was said', async (_, next, reason) => {
  async function* say() {
    yield 'Well,';
    yield await next();
  }
  expect(await speech({ say })).toMatchObject({ text: 'Well,', failures: [reason] });
});

test.each([
  ['abc', 4000, 1334],
  ['a', 4000, 4000],
  ['', 0, 0],
  [{ claim: 'doctor' }, 0, 0],
])('an endless stream of %j is cut, though it won’t close', async (chunk, length, chunks) => {
  let [pulled, signal] = [0, undefined];
  const iterator = { next: async () => ((pulled += 1), { value: chunk }), return: never };
  const t = await speech({
    say: (turn) => ((signal = turn.signal), { [Symbol.asyncIterator]: () => iterator }),
  });
  expect([t.text.length, t.all('AGENT_SAY_CHUNK').length, t.failures]).toEqual([length, chunks, []]);
  await flush();
  expect(pulled).toBeLessThanOrEqual(4000);
  expect(signal.aborted).toBe(true);
});

test('a long speech is not cut in the middle of a character', async () => {
  expect((await speech({ say: () => `a${'🐺'.repeat(3000)}` })).text).toBe(`a${'🐺'.repeat(1999)}`);
});

test('endless thinking is cut too, and a claim made in thought is not heard', async () => {
  async function* think() {
    yield { claim: 'mafia' };
    for (;;) yield 'x'.repeat(500);
  }
  const t = await speech({ think, say: () => 'Hello.' });
  expect([t.text, t.failures, t.all('ROLE_CLAIMED')]).toEqual(['Hello.', [], []]);
});

test('thinking that throws costs the turn', async () => {
  const t = await speech({ think: boom, say: () => 'Hello.' });
  expect([t.text, t.all('VOTE_CAST'), t.failures]).toEqual(['', [], ['error', 'error', 'error', 'error']]);
});

test('an agent keeps its `this`, and may give a speech as a promise or as nothing', async () => {
  async function say() {
    return this.words;
  }
  expect(await speech({ words: 'Mine.', say })).toMatchObject({ text: 'Mine.', failures: [] });
  expect(await speech({ say })).toMatchObject({ text: '', failures: [] });
});
