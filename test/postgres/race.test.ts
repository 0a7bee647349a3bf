import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { createGameService, postgresStore } from 'werewolves-engine/service';
import { setup } from '../service/table.js';
import { connectionString, freshName } from './connection.js';

const GAMES = 8;
const [VICTIM, SURVIVOR] = [1, 2];

const pool = new pg.Pool({ connectionString });
const folder = mkdtempSync(join(tmpdir(), 'werewolves-race-'));
afterAll(async () => {
  rmSync(folder, { recursive: true });
  await pool.end();
});

/** Has two processes answer the same games until one is killed, and gives what both wrote down. */
async function race(table, ids, dies) {
  const journal = join(folder, table);
  const start = (racer) => {
    const settings = JSON.stringify({ table, ids, journal, crucialSeq: 12, ...racer });
    const child = fork(new URL('racer.js', import.meta.url), [settings], { execArgv: [] });
    onTestFinished(() => void child.kill());
    const exit = once(child, 'exit');
    return { child, exit, ready: Promise.race([once(child, 'message'), exit]) };
  };
  const [victim, survivor] = [start({ number: VICTIM, dies }), start({ number: SURVIVOR })];
  expect(await Promise.all([victim.ready, survivor.ready])).toMatchObject([{ 0: 'ready' }, { 0: 'ready' }]);
  for (const { child } of [victim, survivor]) child.send('go');
  expect(await victim.exit).toEqual([null, 'SIGKILL']);
  survivor.child.disconnect();
  expect(await survivor.exit).toEqual([0, null]);
  return readFileSync(journal, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const keyOf = ({ id, seq, number, value }) => JSON.stringify([id, seq, number, value]);

test.each(['during', 'after'])(
  'Two processes race, one is killed %s a write, and no acknowledged answer is lost or applied twice',
  async (dies) => {
    const table = freshName();
    const service = createGameService({ store: postgresStore(pool, { table }) });
    const ids = await Promise.all(Array.from({ length: GAMES }, async () => (await service.start(setup)).id));
    const journal = await race(table, ids, dies);
    const keysOf = (outcome) => journal.filter((line) => line.outcome === outcome).map(keyOf);
    const [acknowledged, stale] = [keysOf('acknowledged'), keysOf('stale-answer')];
    const replied = new Set(journal.filter(({ outcome }) => outcome !== 'sent').map(keyOf));
    const cutOff = keysOf('sent').filter((key) => !replied.has(key));

    const stored = [];
    for (const id of ids) {
      expect((await service.prompt(id)).phase).toBe('over');
      const history = await service.history(id);
      stored.push(...history.map(({ at, value }, place) => keyOf({ id, seq: place + 1, number: at, value })));
    }
    expect(stored.filter((key) => !cutOff.includes(key)).toSorted()).toEqual(acknowledged.toSorted());
    expect(replied.size).toBe(acknowledged.length + stale.length);
    expect(stale.length).toBeGreaterThan(0);
    expect(stored.length - acknowledged.length).toBeGreaterThanOrEqual(dies === 'after' ? 1 : 0);
  },
);
