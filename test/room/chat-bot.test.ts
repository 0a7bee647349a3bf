import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';

const FILE = 'examples/chat-bot.mjs';
// Ann is the Seer, and everyone lives to vote.
const env = { ...process.env, SEED: '106' };

test('The chat bot has under 100 lines, and plays a whole game with those who answer it', async () => {
  expect(readFileSync(FILE, 'utf8').split('\n').length).toBeLessThan(100);
  const bot = spawn(process.execPath, [FILE, 'Ann', 'Bo', 'Cy'], { env: { ...env, SPEED: '200' } });
  const ended = once(bot, 'exit');
  // The game may end while an answer is on its way.
  bot.stdin.on('error', () => {});
  const lines = [];
  for await (const line of createInterface({ input: bot.stdout })) {
    lines.push(line);
    const [, name, choice] = /^\[to (\w+)\] .*\((\w+)[^(]*\)$/.exec(line) ?? [];
    if (name || line.includes('paused')) bot.stdin.write(`${name}: ${choice}\n`);
  }
  expect(await ended).toEqual([0, null]);
  expect(lines.join('\n')).toMatch(/^\[all\] (Ann|Bo|Cy) → \w+$[^]*(ha(s|ve) won|Nobody is left)/m);
  expect(lines.slice(-7).filter((line) => line.endsWith(': Simple Werewolf'))).toHaveLength(2);
}, 120_000);

test('It reads names in any case, and takes no bare name for a pass', async () => {
  const bot = spawn(process.execPath, [FILE, 'Ann', 'Bo', 'Cy'], { env: { ...env, SPEED: '20' } });
  const replies = [];
  let question;
  for await (const line of createInterface({ input: bot.stdout })) {
    if (question && line.startsWith('[to Ann]')) replies.push(line);
    if (replies.length === 2) break;
    const [, choice] = /^\[to Ann\] .*\((\w+)[^(]*\)$/.exec(line) ?? [];
    if (question || !choice) continue;
    question = line;
    bot.stdin.write(`ann\nANN: ${choice.toLowerCase()},\n`);
  }
  bot.kill();
  expect(replies).toEqual([question, '[to Ann] Noted.']);
}, 120_000);
