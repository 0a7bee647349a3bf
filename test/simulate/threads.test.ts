import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { plainTable } from './tables.js';

test('Threads play under a script given with --eval, and let the process end after an abort', () => {
  const script = `
    import { simulate } from 'werewolves-engine/simulate';
    const stop = new AbortController();
    const options = { games: 1e6, workers: 2, signal: stop.signal, onProgress: () => stop.abort('enough') };
    await simulate(${JSON.stringify(plainTable(4, 1))}, options).catch(console.log);`;
  const run = spawnSync(process.execPath, ['--input-type=module', '--eval', script], { encoding: 'utf8' });
  expect([run.status, run.stdout, run.stderr]).toEqual([0, 'enough\n', '']);
});
