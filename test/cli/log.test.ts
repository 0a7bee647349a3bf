import { expect, test } from 'vitest';
import { runScript } from 'werewolves-engine/testing';
import { folderWith, FRENCH, werewolves } from './command.js';
import { inProcess } from './in-process.js';

const { game } = runScript({
  seats: ['Ann', 'Bo\x1b[2J', 'Cy', 'Di'].map((name, seat) => [name, seat ? 'simple-villager' : 'werewolf']),
  phases: [{ night: { 'werewolves.attack': ['Cy'] } }, { day: { vote: ['Ann'] } }],
});
const save = JSON.stringify(game.save());
const log = (text, ...flags) => inProcess(folderWith({ 'a.json': text }), ['log', 'a.json', ...flags]);

test('it tells the story phase by phase, secrets included', async () => {
  const { status, stdout } = await log(save);
  expect(stdout).toMatch(/\n\nNight 1 falls.\n(.*\n)* {2}The pack goes for Cy.\n\nDawn 1/);
  expect(stdout).toContain('Victory goes to the village: Bo\uFFFD[2J, Cy and Di.');
  expect(stdout).not.toContain('dying');
  expect(status).toBe(0);
});

test('a death is told once, with its cause', async () => {
  expect((await log(save)).stdout.match(/\w+ die[sd].*/g)).toEqual([
    'Cy died of a werewolf attack.',
    'Ann died of the village’s vote.',
  ]);
});

test('--public leaves out what the table never saw', async () => {
  const { stdout } = await log(save, '--public');
  expect(stdout).toContain('Cy dies.');
  expect(stdout).not.toContain('The pack goes for');
});

test('--locale tells it in another language', async () => {
  expect((await log(save, '--locale', 'fr')).stdout).toMatch(/nuit 1/i);
});

test('a flag’s choice may be in capitals, and a wrong one is refused in the system’s language', async () => {
  expect((await log(save, '--locale', 'FR')).stdout).toMatch(/nuit 1/i);
  const { stderr } = werewolves('.', ['log', 'a.json', '--locale', 'it'], FRENCH);
  expect(stderr).toMatch(/Choisissez parmi\s: en, fr, de, es, nl, zh/);
});

test('a bad save is refused, by name', async () => {
  const { status, stdout, stderr } = await log(save.replace(/"version":\d+/, '"version":99'));
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^a\.json: This save has format version 99/);
});
