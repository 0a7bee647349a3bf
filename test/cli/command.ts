import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const MAIN = resolve('dist/src/cli/main.js');

/** English and no colours, whatever the machine's own settings. */
export const PLAIN_ENV = { ...process.env, LC_ALL: 'en_US.UTF-8', NO_COLOR: '1' };
export const FRENCH = { LC_ALL: 'fr_FR.UTF-8' };

/** A folder with these files, for the length of one test, or with `afterAll` of one file. */
export function folderWith(files = {}, whenDone = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), 'werewolves-cli-'));
  whenDone(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Runs the built command in a folder, with no terminal. */
export const werewolves = (cwd, args, env = {}) =>
  spawnSync(process.execPath, [MAIN, ...args], { cwd, env: { ...PLAIN_ENV, ...env }, encoding: 'utf8' });

/** Starts it, with exactly this environment, and lets the test go on. `done` gives what it printed, and how it ended. */
export function launch(cwd, args, env) {
  const child = spawn(process.execPath, [MAIN, ...args], { cwd, env });
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { child, done: ended.then(([stdout, stderr, [status]]) => ({ stdout, stderr, status })) };
}
