// One process of race.test.ts. It answers every game as fast as it can, on the built package.
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import pg from 'pg';
import { createGameService, postgresStore } from 'werewolves-engine/service';

const { number, table, ids, journal, crucialSeq, dies } = JSON.parse(process.argv[2]);
const pool = new pg.Pool({ connectionString: process.env.WEREWOLVES_TEST_POSTGRES });
const store = postgresStore(pool, { table });

// A file, because what is still on its way through a pipe would die with the process.
const record = (line) => appendFileSync(journal, `${JSON.stringify({ number, ...line })}\n`);

async function replace(id, save, revision) {
  const writing = store.replace(id, save, revision);
  if (!dies || JSON.parse(save).seq <= crucialSeq) return writing;
  await (dies === 'after' ? writing : new Promise(setImmediate));
  return process.kill(process.pid, 'SIGKILL');
}

// The clock signs each answer in the history with this process's number.
const service = createGameService({ store: { ...store, replace }, now: () => number });

function choose(prompt) {
  if (prompt.kind === 'confirm') return true;
  if (prompt.id.startsWith('witch')) return [];
  return [prompt.candidates[number % prompt.candidates.length]];
}

async function play(id, first, rivalIsDead) {
  for (let prompt = first; prompt.phase !== 'over'; prompt = await service.prompt(id)) {
    // The survivor leaves this prompt to its rival, which so dies in mid-game on a machine of any speed.
    if (!dies && prompt.seq >= crucialSeq) await rivalIsDead;
    const attempt = { id, seq: prompt.seq, value: choose(prompt) };
    record({ ...attempt, outcome: 'sent' });
    const result = await service.answer(id, attempt.value, { seq: prompt.seq });
    record({ ...attempt, outcome: result.error?.code ?? 'acknowledged' });
  }
}

const firstPrompts = await Promise.all(ids.map((id) => service.prompt(id)));
process.send('ready');
await once(process, 'message');
const rivalIsDead = once(process, 'disconnect');
await Promise.all(ids.map((id, place) => play(id, firstPrompts[place], rivalIsDead)));
await pool.end();
