import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder with these files, for the length of one test. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'werewolves-cli-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Runs the built command in a folder, with no terminal. */
export const werewolves = (cwd, args, env = {}) =>
  spawnSync(process.execPath, [resolve('dist/src/cli/main.js'), ...args], {
    cwd,
    env: { ...process.env, LC_ALL: 'en_US.UTF-8', NO_COLOR: '1', ...env },
    encoding: 'utf8',
  });
