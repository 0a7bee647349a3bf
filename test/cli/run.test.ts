import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { folderWith, FRENCH, werewolves } from './command.js';
import { inProcess } from './in-process.js';

const good = {
  title: 'The pack eats',
  seats: ['No', '007', '__proto__', 'Di'].map((name, seat) => [name, seat ? 'simple-villager' : 'werewolf']),
  phases: [{ night: { 'werewolves.attack': ['007'] }, deaths: { '007': 'werewolf-attack' } }],
  winner: null,
};
const json = JSON.stringify(good);

const run = (files) => inProcess(folderWith(files), ['run', ...Object.keys(files)]);

test('scripts come as JSON, an array, JSON Lines or YAML documents, however they were saved', async () => {
  const { status, stdout } = await run({
    'one.json': JSON.stringify(good, null, '\t'),
    'array.json': `[${json},\n${json}]`,
    'lines.jsonl': `\uFEFF${json}\r\n\r\n${json}\r\n`,
    'lines.txt': `${json}\n${json}`,
    'documents.yaml': `---\n${stringify(good)}---\n${stringify(good).replaceAll('"', '')}---\n`,
  });
  expect(stdout).toContain('✓ lines.jsonl: 2 of 2 scripts passed.');
  expect(stdout).toContain('\n9 of 9 scripts passed.');
  expect(status).toBe(0);
});

test('a failure is told once, with its file, place and title, and the rest is still played', async () => {
  const bad = { ...good, title: 'Wrong\x1b[2J', winner: 'villagers' };
  const { status, stdout } = await run({ 'a.json': JSON.stringify([good, bad]), 'b.json': json });
  expect(stdout.split('\n')).toEqual([
    '✗ a.json, script 2: Wrong\uFFFD[2J',
    '    winner: expected villagers, got nothing.',
    '✓ b.json: 1 of 1 script passed.',
    '',
    '2 of 3 scripts passed.',
    '',
  ]);
  expect(status).toBe(1);
});

test('a file with no script, or with a broken line, is a failure', async () => {
  const files = {
    'a.yaml': '# later\n',
    'b.json': '[]',
    'c.jsonl': `${json}\n${json}\n{"seats`,
    'd.json': json,
  };
  const { status, stdout } = await run(files);
  expect(stdout).toMatch(
    /✗ a.yaml holds no script.\n✗ b.json holds no script.\n✗ c.jsonl, line 3 is malformed/,
  );
  expect(stdout).toContain('3 files could not be played.');
  expect(status).toBe(1);
});

test('--engine is used, and each script is played with cards unknown and known', () => {
  const engine = `import * as engine from '${pathToFileURL(resolve('dist/src/index.js')).href}';
    const createGame = (setup) =>
      engine.createGame(setup.known ? { ...setup, rules: { sheriff: false } } : setup);
    export default { ...engine, createGame };`;
  const script = { ...good, phases: [{ night: {} }, { day: { 'sheriff.elect': ['Di'] } }] };
  const folder = folderWith({ 'engine.mjs': engine, 'a.json': JSON.stringify(script) });
  const { stdout } = werewolves(folder, ['run', '--engine', 'engine.mjs', 'a.json']);
  expect(stdout).toContain('With cards known: Day 1');
  expect(stdout).not.toContain('With cards unknown');
});

test('it speaks the system’s language', () => {
  const { stdout } = werewolves(folderWith({ 'a.json': json }), ['run', 'a.json'], FRENCH);
  expect(stdout).toContain('Scénarios réussis : 1 sur 1.');
});
