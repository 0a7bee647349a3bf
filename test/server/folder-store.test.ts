import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openFolderStore } from '../../src/server/stores/folder-store.js';
import { lastRevisionIn, linesOf } from '../../src/server/stores/room-file.js';
import { folderWith } from '../cli/command.js';

const CODE = 'BBBBBB';
const roomAt = (revision, text = `"Zoé ${revision}"`) => ({ text, revision, dueAt: revision, expiresAt: 99 });
const asRead = ({ text, revision }) => ({ text, revision });

async function openWith(content?) {
  const folder = folderWith();
  const file = join(folder, `${CODE}.jsonl`);
  if (content) writeFileSync(file, content);
  const store = await openFolderStore(folder, () => expect.unreachable());
  onTestFinished(() => store.close());
  return { store, file };
}

test('a room’s file is added to, stays bounded, and gives its last revision', async () => {
  const { store, file } = await openWith();
  const sizes = [];
  for (let revision = 1; revision <= 12; revision += 1) {
    const room = roomAt(revision, `"${'x'.repeat(50_000)} ${revision}"`);
    expect(await store.write(CODE, room)).toBe(true);
    expect(await store.read(CODE)).toEqual(asRead(room));
    sizes.push(Math.round(statSync(file).size / 50_000));
  }
  expect(sizes).toEqual([1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2]);
  const restarted = await openWith(readFileSync(file));
  expect([await restarted.store.dueBefore(12), await restarted.store.dueBefore(13)]).toEqual([[], [CODE]]);
});

const [STORED, LAST] = [linesOf(roomAt(1)) + linesOf(roomAt(2)), linesOf(roomAt(3))];
const withHole = (text, from, to) => text.slice(0, from) + '\0'.repeat(to - from) + text.slice(to);

test('a write that a crash cut short at any place is left out, and the room goes on', async () => {
  for (let place = 0; place < LAST.length; place += 1)
    for (const torn of [
      LAST.slice(0, place),
      withHole(LAST, place, LAST.length),
      withHole(LAST, 0, place + 1),
    ])
      expect(lastRevisionIn(STORED + torn)).toEqual(roomAt(2));
  const { store, file } = await openWith(STORED + LAST.slice(0, -3));
  expect(await store.write(CODE, roomAt(3))).toBe(true);
  expect(readFileSync(file, 'utf8')).toBe(LAST);
});

test('a hole before the last revision is damage, and takes no room back in time', async () => {
  const { store } = await openWith(withHole(STORED, STORED.length - 4, STORED.length - 2) + LAST);
  expect((await store.read(CODE)).text).toBe('');
});

test('nothing is added to what a failed write left', async () => {
  const { store, file } = await openWith();
  await store.write(CODE, roomAt(1));
  rmSync(file);
  mkdirSync(file);
  await expect(store.write(CODE, roomAt(2))).rejects.toThrow(/EISDIR|EPERM/);
  rmSync(file, { recursive: true });
  writeFileSync(file, `${linesOf(roomAt(1))}{"revis`);
  expect(await store.write(CODE, roomAt(2))).toBe(true);
  expect(await store.read(CODE)).toEqual(asRead(roomAt(2)));
});

test('the file of an idle room is closed, and opened again for its next change', async () => {
  const { store, file } = await openWith();
  for (const revision of [1, 2]) await store.write(CODE, roomAt(revision));
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 120_000);
  onTestFinished(() => clock.mockRestore());
  await store.beat();
  // A file that was still open would take the change along to its new name.
  renameSync(file, `${file}.old`);
  writeFileSync(file, STORED);
  await store.write(CODE, roomAt(3));
  expect(readFileSync(file, 'utf8')).toBe(STORED + LAST);
});
