import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, werewolves } from './command.js';
import { inProcess } from './in-process.js';

test('--version and --help exit with 0', () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(werewolves('.', ['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  const help = werewolves('.', ['--help']);
  expect(help.stdout).toMatch(
    /play \[options\] \[file\][^]*run \[options\] <files...>[^]*log \[options\] <save>/,
  );
  expect(help.status).toBe(0);
});

test.each([
  [['run'], 2, 'missing required argument'],
  [['play', '--locale', 'xx'], 2, 'en, fr'],
  [['play', '--resume', '--save', 'a'], 2, 'for a new game'],
  [['play', 'missing.yaml'], 1, 'missing.yaml: there is no such file.'],
  [['play', resolve('examples/base-box.yaml')], 2, 'needs a terminal'],
])('%j exits with %i, says why, and leaves no file', async (args, status, message) => {
  const folder = folderWith();
  expect(await inProcess(folder, args)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  expect(readdirSync(folder)).toEqual([]);
});
