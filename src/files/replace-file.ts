import { createHash, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { hasEnded } from './has-ended.js';

// A temporary file names its machine and its process, since a folder may be shared between machines.
const MACHINE = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
const TEMPORARY = new RegExp(`^\\.werewolves-${MACHINE}-(\\d+)-[0-9a-f]{8}\\.tmp$`);
const temporaryName = () => `.werewolves-${MACHINE}-${process.pid}-${randomBytes(4).toString('hex')}.tmp`;

/** Runs a step that the write can do without. */
function ifPossible(step: () => void): void {
  try {
    step();
  } catch {
    // The file system, or the user's rights, don't allow it.
  }
}

function removeLeftovers(folder: string): void {
  for (const name of fs.readdirSync(folder)) {
    const pid = TEMPORARY.exec(name)?.[1];
    if (pid && hasEnded(Number(pid))) ifPossible(() => fs.unlinkSync(join(folder, name)));
  }
}

/**
 * Writes a file whole, or throws and leaves it as it was. A link is followed, and a file that exists keeps
 * its owner and mode. Temporary files that killed processes left in its folder are removed.
 */
export function replaceFile(path: string, content: string, modeIfNew = 0o666): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  const target = old ? fs.realpathSync(path) : path;
  ifPossible(() => removeLeftovers(dirname(target)));
  const temporary = join(dirname(target), temporaryName());
  const descriptor = fs.openSync(temporary, 'wx', old?.mode ?? modeIfNew);
  try {
    try {
      // Unlike `writeSync`, this goes on after a short write, and so meets the error.
      fs.writeFileSync(descriptor, content);
      if (old) ifPossible(() => fs.fchownSync(descriptor, old.uid, old.gid));
      if (old) ifPossible(() => fs.fchmodSync(descriptor, old.mode));
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    fs.renameSync(temporary, target);
  } catch (error) {
    ifPossible(() => fs.unlinkSync(temporary));
    throw error;
  }
}
