import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { machines } from 'werewolves-engine';
import { chartToMermaid, chartToStately, chartToSvg } from 'werewolves-engine/inspect';
import { mafiaMachines } from 'werewolves-engine/mafia';
import { roomMachine } from 'werewolves-engine/room';
import { folderWith, FRENCH, werewolves } from './command.js';
import { inProcess } from './in-process.js';

const folder = folderWith({}, afterAll);

const chart = (args, env) => werewolves(folder, ['chart', ...args], env);
const chartHere = (args) => inProcess(folder, ['chart', ...args]);

test('with no machine, it lists them all', async () => {
  expect((await chartHere([])).stdout.trimEnd().split('\n')).toEqual(
    Object.keys({ ...machines, room: roomMachine, ...mafiaMachines }),
  );
});

test('it writes each format, and SVG by default', async () => {
  expect(chart(['night'])).toMatchObject({ status: 0, stderr: '', stdout: await chartToSvg(machines.night) });
  expect((await chartHere(['day', '--format', 'mermaid'])).stdout).toBe(chartToMermaid(machines.day));
  expect((await chartHere(['Wild Child', '--format', 'stately'])).stdout).toBe(
    chartToStately(machines['wild-child']),
  );
});

test('an unknown machine or format is refused, with what would do', async () => {
  expect(await chartHere(['wich'])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('mean witch?'),
  });
  expect(chart(['constructor'], FRENCH).stderr).toContain('pas de machine « constructor ». «');
  expect(await chartHere(['witch', '--format', 'png'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('svg, mermaid'),
  });
});

test('--engine brings a card of one’s own into the charts', () => {
  writeFileSync(
    join(folder, 'my cards.mjs'),
    `import { createEngine, defineRole, listeners } from '${pathToFileURL('dist/src/index.js').href}';
     const lines = { 'owl.wake': { say: 'Wake up.' }, 'owl.sleep': { say: 'Sleep.' } };
     const text = { en: { name: 'Owl', description: 'Wakes.', lines } };
     export default createEngine([...listeners, defineRole({ card: 'owl', night: { steps: [] }, text })]);`,
  );
  expect(chart(['--engine', 'my cards.mjs']).stdout.split('\n')).toContain('owl');
  expect(chart(['night', '--engine', 'my cards.mjs']).stdout).toContain('data-machine="owl"');
});

test.each([
  ['missing.mjs', undefined, 'there is no such file'],
  ['throws.mjs', 'throw new Error("No owl.");', 'can’t be loaded: No owl.'],
  ['other.mjs', 'export default {};', 'exports no engine'],
])('--engine %s is refused with its cause', (file, source, message) => {
  if (source) writeFileSync(join(folder, file), source);
  expect(chart(['--engine', file])).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});
