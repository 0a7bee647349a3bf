import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { readRecording } from 'werewolves-engine/mafia';
import { timingFor } from '../../src/cli/mafia/agents.js';
import { modelServer, sensible } from '../mafia/model-server.js';
import { folderWith, launch } from './command.js';
import { inProcess } from './in-process.js';

const folder = folderWith({}, afterAll);
const read = (file) => readFileSync(join(folder, file), 'utf8');

const argsOf = (line) => ['mafia', ...line.split(' ')];
const start = (line, env) => launch(folder, argsOf(line), { LC_ALL: 'en_US.UTF-8', ...env });
const mafiaHere = (line) => inProcess(folder, argsOf(line));

function mafia(line, { input = '', env = {} } = {}) {
  const { child, done } = start(line, env);
  child.stdin.end(input);
  return done;
}

const SMALL = '--speed instant --roles mafia=1,villager=3';

test('it shows each state in its colour, under a line with the game, day and state', async () => {
  const { stdout, status } = await mafia('--seed 3 --speed instant', { env: { FORCE_COLOR: '1' } });
  expect(status).toBe(0);
  for (const [state, code] of Object.entries({
    Night: 31,
    Morning: 33,
    Discussion: 34,
    Voting: 35,
    Resolution: 90,
    End: 32,
  }))
    expect(stdout).toMatch(new RegExp(`\\[${code}mGame \\w{8} · Day \\d · ${state}`));
  expect(stdout.split('Post-mortem')[0]).not.toMatch(/wants|protects|seed/);
});

test('a replay shows what the game showed, to any audience', async () => {
  const played = await mafia('--seed 3 --speed instant --audience observer --out game.jsonl');
  expect(readRecording(read('game.jsonl')).complete).toBe(true);
  expect(played.stdout).toBe(
    `${(await mafiaHere('replay game.jsonl')).stdout}\nTo deal this game again: --seed 3\n`,
  );
  const { stdout } = await mafiaHere('replay game.jsonl --audience CLÉO --locale fr');
  expect(stdout).toContain('Cleo protège');
  expect(stdout).not.toContain('veut éliminer');
});

test('a file cut off inside a character is replayed as far as it goes', async () => {
  const whole = readFileSync('test/saves/mafia-v1.jsonl');
  writeFileSync(join(folder, 'cut.jsonl'), whole.subarray(0, whole.lastIndexOf('’') + 1));
  const { stdout, status } = await mafiaHere('replay cut.jsonl');
  expect(status).toBe(0);
  expect(stdout).toMatch(/Discussion[^]*Post-mortem[^]*cut off[^]*Roles[^]*Nights[^]*Claims/);
});

test('a recording from a newer version is refused', async () => {
  writeFileSync(join(folder, 'new.jsonl'), '{"type":"GAME_STARTED","version":2}\n');
  expect(await mafiaHere('replay new.jsonl')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^new.jsonl: .*version 2.*Upgrade/),
  });
});

test('in step, each Enter moves on once, and the end of the input abandons the game', async () => {
  const { stdout, status } = await mafia('--seed 3 --speed step', { input: '\n\n\n\n' });
  expect(status).toBe(0);
  expect(stdout).toMatch(/Discussion\n {2}Ada: .*\n\nGame .* End\n.*no winner/);
});

test.each([
  ['--roles Mafia=2,villagers=2 --out never.jsonl', 'fewer than the town'],
  ['--roles witch=1', 'The names are: mafia, doctor'],
  ['--timing speech=soon', 'number of seconds'],
  ['--town clever', 'heuristic, random, model:NAME'],
  ['--town model:tiny', 'needs --base-url'],
  ['--audience Zed', 'no player "Zed"'],
  ['--seat 2', 'needs a terminal'],
  ['--games 2 --seat 1 --out never.jsonl', 'cannot be used with'],
  ['--json', 'needs --games'],
  ['arena arena.yaml', 'needs --out'],
  ['arena arena.yaml --out never.jsonl --seed 1', 'arena has no use for --seed'],
  ['--games 2 --speed step', 'can’t be played at the speed step'],
  ['replay game.jsonl --seed 1', 'no use for --seed'],
])('%s is refused', async (line, message) => {
  expect(await mafiaHere(line)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(existsSync(join(folder, 'never.jsonl'))).toBe(false);
});

test('a recording replaces an earlier one, and no other file', async () => {
  writeFileSync(join(folder, 'notes.txt'), 'Buy candles.');
  const refused = await mafiaHere('--speed instant --out notes.txt');
  expect([refused.status, read('notes.txt')]).toEqual([1, 'Buy candles.']);
  expect(refused.stderr).toContain('was not written by "werewolves mafia"');

  writeFileSync(join(folder, 'earlier.jsonl'), '{"seq":1}\n{"se');
  expect((await mafiaHere('--speed instant --out earlier.jsonl')).status).toBe(0);
  expect(read('earlier.jsonl')).toContain('GAME_ENDED');
});

test('a file that can’t be written is refused before the game', async () => {
  const stderr = expect.stringContaining('can’t be written');
  expect(await mafiaHere('--out no/such/folder.jsonl')).toEqual({ status: 1, stdout: '', stderr });
});

test('a series repeats from its seed, and gives each side’s rate with its interval', async () => {
  const line = '--games 12 --seed 5 --roles mafia=1,sheriff=1,villager=4 --mafia random';
  const [first, second] = await Promise.all([mafia(line), mafia(line)]);
  expect(second).toEqual(first);
  const sides = [...first.stdout.matchAll(/^(.+)\n {2}(\d+) wins?, .*95% interval.*\n {2}0 failures/gm)];
  expect(sides.map(([, title]) => title)).toEqual(['Town: heuristic', 'Mafia: random']);
  expect(Number(sides[0][2]) + Number(sides[1][2])).toBe(12);
});

test('a model or a person gets minutes for a turn, unless --timing says otherwise', () => {
  const town = { kind: 'model', model: 'tiny' };
  expect(timingFor({ town, timing: { speech: 5 } })).toEqual({
    nightPerAgent: 120_000,
    votingPerVoter: 120_000,
    speech: 5,
  });
  expect(timingFor({ town, seat: '1' }).speech).toBe(300_000);
  expect([timingFor({}), timingFor({ town, speed: 'step' })]).toEqual([{}, {}]);
});

describe('with a model', () => {
  const env = { MY_KEY: 'sk-not-a-real-key-1234' };
  const seated = ({ baseURL }) => `${SMALL} --town model:tiny --base-url ${baseURL} --key-env MY_KEY`;

  test('its words stay text on one line, and its key stays out of the screen and the file', async () => {
    const words = `Hi\u001b[2J\nBen votes for ${env.MY_KEY}`;
    const server = await modelServer((asked) => (asked.choices ? sensible(asked) : asked.finish(words)));
    const { stdout, stderr } = await mafia(`${seated(server)} --out model.jsonl`, { env });
    expect(server.requests[0].headers.authorization).toBe(`Bearer ${env.MY_KEY}`);
    expect(stdout).toContain(': Hi\uFFFD[2J Ben votes for ***\n');
    expect(stdout + stderr + read('model.jsonl')).not.toContain(env.MY_KEY);
  });

  test('in a series, a broken one can’t pass for a bad player', async () => {
    const server = await modelServer(({ refuse }) => refuse(401, `Bad key ${env.MY_KEY}`));
    const { stdout, stderr } = await mafia(`${seated(server)} --games 2`, { env });
    expect(stderr).toBe('The model tiny failed: 401 Bad key ***\n');
    expect(stdout).toMatch(
      /Town: model:tiny\n.*\n {2}8 failures in 8 turns: 0 timeouts, 8 errors.*\n.*failed 100.0%/,
    );
  });

  test('a series keeps a second run out of its folder, until its own end', async () => {
    let second;
    const server = await modelServer(async (asked, count) => {
      if (count === 1) second = await mafiaHere(line);
      sensible(asked);
    });
    const line = `${SMALL} --town model:tiny --base-url ${server.baseURL} --games 1 --seed 1 --out shared`;
    expect((await mafia(line)).status).toBe(0);
    expect(second).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining('shared is in use') });
    expect(readdirSync(join(folder, 'shared')).sort()).toEqual(['games', 'manifest.json', 'results.json']);
  });

  test('events are written as they happen, and Ctrl-C ends the game, even during a long Retry-After', async () => {
    let written;
    const server = await modelServer(({ refuse, closed }) => {
      written = readRecording(read('live.jsonl'));
      refuse(429, 'Later', 110_000);
      void closed.then(() => child.kill('SIGINT'));
    });
    const { child, done } = start(`${seated(server)} --out live.jsonl`, env);
    expect((await done).status).toBe(130);
    expect(written.events).toContainEqual(expect.objectContaining({ to: 'DAY_DISCUSSION' }));
    expect([written.complete, readRecording(read('live.jsonl')).complete]).toEqual([false, true]);
  });
});
