import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readRecording } from 'werewolves-engine/mafia';
import { BOTS, filesIn, flaky, modelOn, SMALL, steady } from '../mafia/arena-support.js';
import { modelServer } from '../mafia/model-server.js';
import { folderWith, FRENCH, launch, PLAIN_ENV, werewolves } from './command.js';
import { inProcess } from './in-process.js';

const KEY = 'sk-not-a-real-key-1234';

const start = (cwd, file, out) =>
  launch(cwd, ['mafia', 'arena', file, '--out', out], { ...PLAIN_ENV, MY_KEY: KEY });

test('an arena with a flaky model, killed and then interrupted, ends as an unbroken one does', async () => {
  let onRequest = () => {};
  const good = await modelServer((asked) => (onRequest(), steady(asked)));
  const bad = await modelServer(flaky((count) => count % 70 > 9 && count % 70 < 15));
  const entrants = [...BOTS, modelOn(good), modelOn(bad, { name: 'Flaky', keyEnv: 'MY_KEY' })];
  const arena = { ...SMALL, games: 12, entrants };
  const folder = folderWith({
    'one.json': JSON.stringify(arena),
    'four.json': JSON.stringify({ ...arena, concurrency: 4 }),
  });
  const unbroken = await start(folder, 'one.json', 'unbroken').done;
  expect([unbroken.status, unbroken.stderr]).toEqual([0, expect.stringContaining('Games 12/12')]);

  function stopAfter(game, signal) {
    const { child, done } = start(folder, 'one.json', 'broken');
    onRequest = () =>
      !child.killed && existsSync(join(folder, `broken/games/${game}.jsonl`)) && child.kill(signal);
    return done.then((result) => ({ ...result, signal: child.signalCode }));
  }
  expect((await stopAfter('00004', 'SIGKILL')).signal).toBe('SIGKILL');
  const kept = readFileSync(join(folder, 'broken/games/00004.jsonl'), 'utf8');
  expect(await stopAfter('00007', 'SIGINT')).toMatchObject({
    status: 130,
    stdout: expect.stringContaining('Run it again'),
  });
  expect((await start(folder, 'four.json', 'broken').done).status).toBe(0);

  const [whole, resumed] = [filesIn(join(folder, 'unbroken')), filesIn(join(folder, 'broken'))];
  expect([resumed['results.json'], resumed['index.html']]).toEqual([
    whole['results.json'],
    whole['index.html'],
  ]);
  expect(resumed['games/00004.jsonl']).toBe(kept);
  expect(whole['unrated.log']).toContain('Down for Bearer ***');
  expect(JSON.stringify([whole, resumed, unbroken])).not.toContain(KEY);
});

test('YAML as people type it, with a module beside the file', async () => {
  const folder = folderWith({
    'first.mjs':
      'const first = ({ candidates }) => candidates[0];\nexport default () => ({ act: first, vote: first, say: () => "Hi" });',
    'arena.yaml':
      '\uFEFFSeed\u00A0: 3\r\ngames: 2\r\nbudget:\r\nentrants:\r\n  - name: 007\r\n    agent: ./first.mjs\r\n  - { name: No, agent: Random }\r\n',
  });
  const { stdout, status } = werewolves(
    '.',
    ['mafia', 'arena', join(folder, 'arena.yaml'), '--out', join(folder, 'out')],
    FRENCH,
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/^2 parties classées[^]*\d\. 007 /);
  expect((await inProcess(folder, ['mafia', 'replay', 'out/games/00001.jsonl'])).stdout).toMatch(
    /\(007\).*\(No\)/,
  );
});

test('a mistake is named with its file', async () => {
  const folder = folderWith({ 'arena.yaml': 'seed: 1\ngame: 2' });
  expect(await inProcess(folder, ['mafia', 'arena', 'arena.yaml', '--out', 'out'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^arena.yaml: .*no field "game". The fields are: seed, games/),
  });
});

test('a series prints JSON and keeps its games, in a folder that no other series may take', async () => {
  const folder = folderWith();
  const series = (seed) =>
    inProcess(
      folder,
      `mafia --games 2 --seed ${seed} --roles mafia=1,villager=3 --mafia random --json --out out`.split(' '),
    );
  const report = JSON.parse((await series(5)).stdout);
  const files = filesIn(join(folder, 'out'));
  expect(JSON.parse(files['results.json'])).toEqual(report);
  expect(report).toMatchObject(JSON.parse(readFileSync('test/saves/series-v1/results.json', 'utf8')));
  const games = [1, 2].map((game) => readRecording(files[`games/0000${game}.jsonl`]).events);
  expect(games.filter((events) => events.at(-1).winner === 'town')).toHaveLength(report.town.wins);
  expect(Object.values(games[0][0].entrants)).toContain('random');
  expect(await series(6)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('different settings (seed)'),
  });
});
