import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { lock } from '../bundled/lockfile.js';
import { FolderFiles } from './folder-files.js';
import { lastRevisionIn, linesOf, type Heading } from './room-file.js';
import { LONGEST_BEAT, type RoomStore } from './store.js';

const CLOCK = 'clock.txt';
const ROOM = /^([A-Z]{6})\.jsonl$/;
const UNFINISHED = /^([A-Z]{6}\.jsonl|clock\.txt)\.tmp$/;

/** A killed server's lock goes stale, and the next server waits for that. */
const LOCKING = { stale: 3000, update: 1000, retries: { retries: 25, factor: 1, minTimeout: 200 } };

const headingOf = ({ revision, dueAt, expiresAt }: Heading): Heading => ({ revision, dueAt, expiresAt });

/**
 * Keeps each room in a file, for one process. Rejects with the code `ELOCKED` if another has the folder.
 * `onLost` is called if another takes it later, as it can while this one is suspended.
 */
export async function openFolderStore(folder: string, onLost: () => void): Promise<RoomStore> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  let isLost = false;
  const unlock = await lock(folder, {
    ...LOCKING,
    lockfilePath: join(folder, 'lock'),
    onCompromised() {
      isLost = true;
      onLost();
    },
  });
  const files = await FolderFiles.open(folder);
  const fileOf = (code: string) => join(folder, `${code}.jsonl`);

  const rooms = new Map<string, Heading>();
  let now = Date.now();
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    const code = ROOM.exec(name)?.[1];
    if (code) rooms.set(code, headingOf(lastRevisionIn(await readFile(path, 'utf8'))));
    else if (name === CLOCK) now = Number(await readFile(path, 'utf8')) || now;
    else if (UNFINISHED.test(name)) await rm(path);
  }

  function checkLock(): void {
    if (isLost) throw new Error('Another server has taken the folder.');
  }

  const id = randomUUID();
  const writing = new Set<string>();
  let lastBeat: number | undefined;
  function advance(): number {
    const time = Math.round(performance.now());
    now += Math.min(time - (lastBeat ?? time), LONGEST_BEAT);
    lastBeat = time;
    return now;
  }

  return {
    process: id,
    listen: () => undefined,
    async beat() {
      await files.closeIdle();
      checkLock();
      await files.replace(join(folder, CLOCK), `${advance()}\n`);
      return { now: advance(), alive: [id] };
    },
    count: async () => new Set([...rooms.keys(), ...writing]).size,
    async read(code) {
      if (!rooms.has(code)) return undefined;
      // A write that failed may still have reached the file.
      const found = lastRevisionIn(await readFile(fileOf(code), 'utf8'));
      if (!writing.has(code)) rooms.set(code, headingOf(found));
      return { text: found.text, revision: found.revision };
    },
    async write(code, next) {
      if (writing.has(code) || (rooms.get(code)?.revision ?? 0) !== next.revision - 1) return false;
      writing.add(code);
      try {
        checkLock();
        await files.endWith(fileOf(code), linesOf(next));
        rooms.set(code, headingOf(next));
        return true;
      } finally {
        writing.delete(code);
      }
    },
    dueBefore: async (time) =>
      [...rooms].flatMap(([code, { dueAt }]) => ((dueAt ?? time) < time ? [code] : [])),
    async deleteExpired(time) {
      for (const [code, { expiresAt }] of rooms) {
        if (expiresAt > time || writing.has(code)) continue;
        rooms.delete(code);
        await files.remove(fileOf(code));
      }
    },
    async close() {
      await files.close();
      if (!isLost) await unlock();
    },
  };
}
