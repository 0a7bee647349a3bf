import { readFileSync, rmSync, statSync, utimes, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { hasEnded } from '../../files/has-ended.js';

// Not `proper-lockfile`: once imported, it ends a program that handles SIGINT with `process.once`.

/** In milliseconds. A holder touches its lock, so that one left by another machine, or before a restart, expires. */
const TOUCH_EVERY = 5000;
const EXPIRES_AFTER = 60_000;

function isAbandoned(file: string): boolean {
  const [pid, machine] = readFileSync(file, 'utf8').split(' ');
  if (Date.now() - statSync(file).mtimeMs > EXPIRES_AFTER) return true;
  return machine === hostname() && hasEnded(Number(pid));
}

/** Takes a lock file, and returns the way to give it up. Returns nothing if a live run holds it. */
export function lock(file: string): (() => void) | undefined {
  try {
    writeFileSync(file, `${process.pid} ${hostname()}`, { flag: 'wx' });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    if (!isAbandoned(file)) return undefined;
    rmSync(file, { force: true });
    return lock(file);
  }
  const touching = setInterval(() => utimes(file, new Date(), new Date(), () => {}), TOUCH_EVERY).unref();
  return () => {
    clearInterval(touching);
    rmSync(file, { force: true });
  };
}
