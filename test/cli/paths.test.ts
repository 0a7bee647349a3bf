import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { ravenSource } from '../support/raven.js';
import { folderWith, FRENCH, werewolves } from './command.js';
import { inProcess } from './in-process.js';

const folder = folderWith({}, afterAll);

const write = (file, text) => writeFileSync(join(folder, file), text);
const read = (file) => readFileSync(join(folder, file), 'utf8');
const run = (line, env) => werewolves(folder, line.split(' '), env);
const runHere = (line) => inProcess(folder, line.split(' '));

const TABLE = '\uFEFFplayers: [No, 007, __proto__, Zoé]\r\ndeck: [Werewolf, Voyante, hunter, villager]\r\n';
write('table.yaml', TABLE);
write('raven.mjs', ravenSource);
write('raven.yaml', TABLE.replace('hunter', 'Raven'));
mkdirSync(join(folder, 'node_modules'));
symlinkSync(resolve('.'), join(folder, 'node_modules/werewolves-engine'), 'junction');
symlinkSync(resolve('node_modules/vitest'), join(folder, 'node_modules/vitest'), 'junction');

test('it writes scripts that the run command passes, and prints their coverage', async () => {
  const { status, stdout } = await runHere('paths table.yaml --out all.jsonl');
  expect(status).toBe(0);
  expect(stdout).toContain(`Wrote ${read('all.jsonl').trimEnd().split('\n').length} scripts to all.jsonl.`);
  expect(stdout).toMatch(
    /Coverage: \d+ of the \d+ transitions in play \(\d+%\)\.\nThe search ran to its end/,
  );
  expect((await runHere('run all.jsonl')).status).toBe(0);
});

test('it prints what the manual shows', async () => {
  write('five.yaml', 'players: [Ann, Bo, Cy, Di, Ed]\ndeck: [Werewolf, Seer, Witch, Hunter, Villager]');
  const [shown] = /^Wrote [^…]*\n/m.exec(readFileSync('docs/testing.md', 'utf8'));
  expect((await runHere('paths five.yaml --out paths.jsonl')).stdout).toContain(shown);
});

test('at its limit it lists what is left, and a later run replaces its file', () => {
  const { status, stdout } = run('paths table.yaml --out few.jsonl --limit 1');
  const [covered, all] = stdout.match(/(\d+) of the (\d+)/).slice(1);
  expect([status, stdout]).toEqual([0, expect.stringContaining('stopped at its limit of 1')]);
  expect(stdout.match(/^ {2}\S/gm)).toHaveLength(all - covered);

  const first = read('few.jsonl');
  expect(run('paths table.yaml --out few.jsonl --limit 20', FRENCH).stdout).toContain('Couverture');
  expect(read('few.jsonl')).not.toBe(first);
});

test.each([
  ['its own set-up', 'table.yaml', TABLE],
  ['its output with a script added', 'mixed.jsonl', '{"title":"werewolves paths 1: x"}\n{"title":"Mine"}\n'],
])('it leaves alone %s', async (_, file, text) => {
  write(file, text);
  const { status, stderr } = await runHere(`paths table.yaml --out ${file}`);
  expect([status, stderr, read(file)]).toEqual([1, expect.stringContaining('was not written by'), text]);
});

test.each([
  ['paths table.yaml', 2, '--out'],
  ['paths table.yaml --out none.jsonl --limit 0', 2, 'whole number'],
  ['paths table.yaml --out none.jsonl --through witch', 2, 'It has: game, '],
  ['paths table.yaml --out none.jsonl --format jest', 2, 'jsonl, vitest'],
  ['paths missing.yaml --out none.jsonl', 1, 'no such file'],
  ['paths table.yaml --out missing/none.jsonl', 1, 'can’t be written'],
  ['paths table.yaml --out .', 1, 'was not written by'],
])('%s is refused', async (line, status, message) => {
  expect(await runHere(line)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  expect(existsSync(join(folder, 'none.jsonl'))).toBe(false);
});

test('--engine brings in the Raven of the docs', () => {
  expect(run('paths raven.yaml --out raven.jsonl --limit 20 --engine raven.mjs').status).toBe(0);
  expect(read('raven.jsonl')).toContain('"raven.mark"');
  expect(run('run raven.jsonl --engine raven.mjs').status).toBe(0);
  expect(run('run raven.jsonl').status).toBe(1);
});

test('--through takes any name of a card', () => {
  expect(run('paths table.yaml --out seer.jsonl --through Voyante --limit 40').status).toBe(0);
  expect(read('seer.jsonl')).toMatch(/^(\{"title":"werewolves paths \d+: seer: .*\n)+$/);
});

test('--format vitest writes a file that runs as it is, and fails once the card changes', () => {
  const line = 'paths raven.yaml --out tests/raven.test.ts --format vitest --limit 40 --engine raven.mjs';
  const vitest = () =>
    spawnSync(process.execPath, [resolve('node_modules/vitest/vitest.mjs'), 'run'], { cwd: folder }).status;
  mkdirSync(join(folder, 'tests'));
  expect([run(line).status, run(line).status, vitest()]).toEqual([0, 0, 0]);
  write('raven.mjs', ravenSource.replace('? 2 : 0', '? 1 : 0'));
  expect(vitest()).toBe(1);

  write('tests/raven.test.ts', `${read('tests/raven.test.ts')}// Mine\n`);
  expect(run(line)).toMatchObject({ status: 1, stderr: expect.stringContaining('was not written by') });
});

test('a finding is printed with a script that shows it, and the other scripts are still written', () => {
  write('faulty.mjs', ravenSource.replace('? 2 : 0', '? player.nest.size : 0'));
  const { status, stdout } = run('paths raven.yaml --out faulty.jsonl --limit 100 --engine faulty.mjs');
  expect([status, stdout]).toEqual([1, expect.stringContaining('Finding. A listener throws: Cannot read')]);
  expect(run('run faulty.jsonl --engine faulty.mjs').status).toBe(0);
  write('finding.json', stdout.trimEnd().split('\n').at(-1));
  expect(run('run finding.json --engine faulty.mjs')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Cannot read'),
  });
});
