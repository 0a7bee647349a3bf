import { describe, expect, test } from 'vitest';
import { modelAgent, readRecording } from 'werewolves-engine/mafia';
import { event, part, sensible } from './model-server.js';
import { KEY, played } from './model-table.js';
import { promptTokens, providers, SPEECH, THOUGHT } from './providers.js';
import { jsonLines } from './support.js';

const ALL = ['act', 'vote', 'say', 'think'];
const thoughts = (t) => t.all('AGENT_THINK_CHUNK').map(({ chunk }) => chunk);

test.each(Object.keys(providers))(
  'a game through %s counts every pick, and keeps thoughts from the table',
  async (name) => {
    const usage = [];
    const model = { apiKey: 'none', onUsage: (used) => usage.push(used) };
    const t = await played(providers[name], ALL, {
      roles: { mafia: 1, doctor: 1, sheriff: 1, villager: 2 },
      model,
    });
    expect([t.failures(), t.errors, t.said()]).toEqual([[], [], SPEECH]);
    expect(t.all('VOTE_CAST').length).toBeGreaterThan(3);
    for (const { id } of t.players) expect(JSON.stringify(t.game.events(id))).not.toContain('hide');
    expect(thoughts(t).filter((chunk) => chunk.includes(THOUGHT))).toHaveLength(
      name === 'OpenAI' ? 0 : t.requests.length,
    );
    expect(usage).toEqual(t.requests.map(() => ({ input: 100, output: 10, estimated: false })));
  },
);

describe('a pick', () => {
  test.each([
    'Sure! {"reason": "p0 {lies}", "target": "ID"} Good luck.',
    'The form is {"target": "<id>"}, so:\n```\n{ "target" : "ID" }\n```',
    "{'target': 'NAME'}",
    '<think>{"target": "p99"}</think>ID',
    'I pick **NAME** (ID).',
  ])('is read from %j', async (form) => {
    const last = ({ data }) => data.players.find(({ id }) => id === data.candidates.at(-1));
    const reply = (asked) =>
      asked.finish(form.replace('ID', last(asked).id).replace('NAME', last(asked).name));
    const t = await played(reply, ['act']);
    expect([t.requests.length, t.errors]).toEqual([1, []]);
    expect(t.all('NIGHT_ACTION_SUBMITTED')[0].targetId).toBe(last(t.requests[0]).id);
  });

  test('is not guessed between two players, and onError hears of it', async () => {
    const t = await played(({ finish, choices }) => finish(`${choices[0]} or ${choices[1]}`), ['act']);
    expect([t.failures(), t.errors[0]]).toEqual([['invalid'], expect.stringContaining('names no candidate')]);
  });

  test.each([
    ['response_format', 400, 'Bad request'],
    ['response_format', 500, 'json_schema is not supported'],
    ['stream_options', 422, 'Extra inputs are not permitted: stream_options'],
  ])('goes without %s after a %i, from then on', async (field, status, message) => {
    const reply = (asked) => (asked.body[field] ? asked.fail(status, { message }) : providers.OpenAI(asked));
    const t = await played(reply, ['act', 'vote']);
    expect([t.failures(), t.errors, t.all('VOTE_CAST').length]).toEqual([[], [], 3]);
    expect(t.requests.filter(({ body }) => body[field])).toHaveLength(1);
  });
});

describe('a thought', () => {
  test('is kept from the table wherever the chunks are cut', async () => {
    const reply = '<think>Kill Ada.</think>\n\n1 < 2, <b>so</b> hi <thi';
    for (let cut = 1; cut < reply.length; cut += 1) {
      const t = await played(({ finish }) => finish(reply.slice(0, cut), reply.slice(cut)), ['say']);
      expect([t.said(), thoughts(t)]).toEqual(['1 < 2, <b>so</b> hi <thi', ['Kill Ada.']]);
    }
  });

  test('that never ends is never spoken, claims no role, and shows no key', async () => {
    const t = await played(
      ({ finish }) => finish('<think>[claim: mafia] ', KEY.slice(0, 4), KEY.slice(4)),
      ['say'],
    );
    expect([t.said(), t.all('ROLE_CLAIMED'), thoughts(t)]).toEqual(['', [], ['[claim: mafia] ***']]);
  });

  test('with only its closing tag is kept from the table, once the model has shown that habit', async () => {
    const t = await played(({ finish }) => finish('Kill ', 'Ada.', '</think>', 'Hi.'), ['think', 'say']);
    expect(t.said()).toBe('Hi.');
  });

  test.each([
    ['ends', ({ finish }) => finish('Kill ', 'Ada.', '</think>', 'Hi.'), 'Hi.'],
    ['runs out too', ({ send, end }) => (send('Kill Ada.'), end('length')), ''],
  ])(
    'that ran out of tokens before its only tag keeps the next, which %s, from the table',
    async (_, next, said) => {
      const reply = (asked, count) =>
        count > 1 ? next(asked) : (asked.send('Hm, who'), asked.end('length'));
      const t = await played(reply, ['think', 'say']);
      expect([t.said(), thoughts(t).slice(0, 2)]).toEqual([said, ['Hm, who', 'Kill Ada.']]);
    },
  );

  test('that ran out of tokens holds up only the speeches before the first whole reply', async () => {
    const reply = (asked, count) =>
      count % 2 === 0 ? sensible(asked) : (asked.send('Hm'), asked.end('length'));
    const t = await played(reply, ['think', 'say'], { timing: { turns: 2 } });
    expect(t.all('AGENT_SAY_CHUNK').map(({ chunk }) => chunk)).toEqual([
      'Good morning.',
      'Good ',
      'morning.',
    ]);
  });

  test('that is very long leaves room for the answer, and the recording still opens', async () => {
    const reply = ({ finish }) => finish(`<think>${'Hm. '.repeat(2000)}</think>Hi.`);
    const t = await played(reply, ['act', 'say'], { roles: { mafia: 1, doctor: 1, villager: 3 } });
    expect([t.said(), readRecording(jsonLines(t.game.events('observer'))).complete]).toEqual(['Hi.', true]);
  });

  test('at night is logged in the same order, whoever is quickest', async () => {
    const order = async (slow) => {
      const reply = (asked) => setTimeout(() => providers.vLLM(asked), asked.data.me.role === slow ? 60 : 0);
      const t = await played(reply, ['act'], { roles: { mafia: 1, doctor: 1, sheriff: 1, villager: 2 } });
      return t.all('AGENT_THINK_CHUNK').map(({ agentId }) => agentId);
    };
    expect(await order('mafia')).toEqual(await order('doctor'));
  });
});

describe('a reply that is no success', () => {
  test.each([
    ['refused to answer: No.', ({ write, end }) => (write(part({ refusal: 'No.' })), end('stop'))],
    ['(length)', ({ send, end }) => (send('I thi'), end('length'))],
    ['(content_filter)', ({ end }) => end('content_filter')],
    [
      'Provider left',
      ({ send, write }) => (send('I'), write(event({ error: { code: 502, message: 'Provider left' } }))),
    ],
    [
      'Failed to parse',
      ({ write }) => write(event({ error: { code: 500, message: 'Failed to parse input at pos 22: x' } })),
    ],
    ['Pay up', ({ fail }) => fail(429, { code: 'insufficient_quota', message: 'Pay up' })],
    ['in 3600 s', ({ fail }) => fail(429, { message: 'Later' }, { 'retry-after': 3600 })],
    [
      'end of the turn',
      ({ fail }) => fail(503, {}, { 'retry-after': new Date(Date.now() + 1e6).toUTCString() }),
    ],
  ])('is an error at once, which says %j', async (cause, reply) => {
    const t = await played(reply, ['say']);
    expect([t.failures(), t.errors, t.requests.length]).toEqual([
      ['error'],
      [expect.stringContaining(cause)],
      1,
    ]);
  });

  test('a thought that runs out of tokens is reported, and the speech still follows', async () => {
    const t = await played(
      (asked, count) => (count === 1 ? asked.end('length') : sensible(asked)),
      ['think', 'say'],
    );
    expect([t.said(), t.errors]).toEqual(['Good morning.', [expect.stringContaining('(length)')]]);
  });
});

describe('a long game', () => {
  const talkative = (provider) => (asked) =>
    asked.choices || promptTokens(asked) > 2048 ? provider(asked) : asked.finish('I wonder. '.repeat(60));
  const long = { roles: { mafia: 3, sheriff: 1, villager: 12 }, maxDays: 5, timing: { turns: 10 } };

  test('fits in 4,096 tokens, and the sheriff still sees every finding', async () => {
    const t = await played(
      talkative((asked) => providers.Ollama(asked)),
      ['act', 'say', 'vote'],
      long,
    );
    expect([t.failures(), t.all('VOTE_RESULT').length]).toEqual([[], 5]);
    expect(Math.max(...t.requests.map(promptTokens))).toBeLessThanOrEqual(3000);
    const { data } = t.requests.findLast((asked) => asked.data.me.role === 'sheriff');
    const findings = data.events.filter(({ type }) => type === 'INVESTIGATION_RESULT');
    expect(findings.length).toBe(data.events.at(-1).day);
  });

  test('shrinks its prompt for a server that finds it too long', async () => {
    const small = (asked) => providers['llama.cpp'](asked, 0, 2048);
    const t = await played(talkative(small), ['say', 'vote'], { ...long, maxDays: 2 });
    expect(t.requests.some((asked) => promptTokens(asked) > 2048)).toBe(true);
    expect(t.failures()).toEqual([]);
  });
});

describe('the options', () => {
  test('params go into the request, and prompts into its system message', async () => {
    const model = {
      params: { temperature: 0, top_k: 5 },
      prompts: { rules: 'Win, {role}.', identity: '', data: '' },
    };
    const [{ body, instructions }] = (await played(sensible, ['act'], { model })).requests;
    expect(body).toMatchObject(model.params);
    expect(instructions).toMatch(/^Win, mafia\.\n\nIt is night/);
  });

  test('tokens are estimated for a server that counts none', async () => {
    const usage = [];
    const t = await played(sensible, ['say'], { model: { onUsage: (used) => usage.push(used) } });
    const input = expect.closeTo((promptTokens(t.requests[0]) * 3) / 4, -1);
    expect(usage).toEqual([{ input, output: 4, estimated: true }]);
  });

  test('a limit that leaves no room is an error, and nothing is sent', async () => {
    const t = await played(sensible, ['say'], { model: { maxPromptChars: 1000 } });
    expect([t.requests, t.errors]).toEqual([[], [expect.stringContaining('"maxPromptChars" is 1000')]]);
  });

  test.each([{ params: { stream: false } }, { params: 7 }, { prompts: { say: 7 } }, { maxPromptChars: 10 }])(
    '%j is refused',
    (bad) => {
      expect(() => modelAgent({ baseURL: 'http://127.0.0.1:1', model: 'tiny', ...bad })).toThrow(
        Object.keys(bad)[0],
      );
    },
  );
});

test('a password in the address stays out of errors', async () => {
  const t = await played(sensible, ['act'], { model: { baseURL: 'http://me:hunter2@127.0.0.1:1/v1' } });
  expect(t.errors).toEqual([expect.stringContaining('http://***@127.0.0.1')]);
});
