import { expect, test } from 'vitest';
import { simulate, suggestDecks } from 'werewolves-engine/simulate';
import { folderWith, FRENCH, werewolves } from './command.js';
import { inProcess } from './in-process.js';

const table = {
  players: ['Ann', 'Bo', 'Cy', 'Di', 'No', '007'],
  deck: { werewolf: 1, seer: 1, piper: 1, 'simple-villager': 3 },
};
const file = `\uFEFFplayers: [Ann, Bo, Cy, Di, No, 007]\r\ndeck: { Werewolf: 1, Voyante: 1, Piper: 1, Simple Villager: 3 }\r\n`;
const files = { 'table.yaml': file, 'bad.yaml': file.replace('Piper', 'Pipper') };
const run = (line, env) => werewolves(folderWith(files), line.split(' '), env);
const runHere = (line) => inProcess(folderWith(files), line.split(' '));

test('simulate --json gives on three threads what the API gives on one, and nothing on stderr', async () => {
  const { stdout, stderr, status } = run(
    'simulate table.yaml --games 45 --seed 7 --vote even --workers 3 --json',
  );
  expect([status, stderr]).toEqual([0, '']);
  const expected = await simulate(table, { games: 45, seed: 7, vote: 'even', workers: 1 });
  expect(stdout).toBe(`${JSON.stringify(expected, null, 2)}\n`);
});

test('simulate shows a bar for each side, for the unfinished games and for each length', async () => {
  const { stdout } = await runHere('simulate table.yaml --games 20 --seed 7 --max-turns 1 --workers 1');
  const { sides, unfinished } = await simulate(table, { games: 20, seed: 7, maxTurns: 1, workers: 1 });
  expect(stdout).toContain('20 games played by bots, with seed 7');
  expect(stdout).toMatch(
    new RegExp(`the village +█+░+ +${sides.villagers.wins * 5}.0% +[\\d.]+% to [\\d.]+%`),
  );
  expect(stdout).toMatch(/the Piper +░{24} +0.0% +0.0% to 16.1%/);
  expect(stdout).toMatch(new RegExp(`unfinished +█+░+ +${unfinished * 5}.0%`));
  expect(stdout).toMatch(/Length in turns, 1.0 on average\n +1 +█/);
});

test('suggest --json gives on two threads what the API gives on one', async () => {
  const { stdout } = run('suggest 4 --games 20 --decks 2 --workers 2 --json');
  expect(JSON.parse(stdout)).toEqual(await suggestDecks(4, { games: 20, decks: 2, workers: 1 }));
});

test('suggest lists each deck’s cards and odds in the system’s language', () => {
  const { stdout } = run('suggest 4 --games 8 --decks 1 --workers 1', FRENCH);
  expect(stdout).toMatch(/Paquets pour 4 joueurs.*Paquet 1\n.*Voyante: 1.*le village +[█░]{24} +\d+,\d\s%/s);
});

test.each([
  ['simulate missing.yaml', 1, 'there is no such file'],
  ['simulate bad.yaml', 1, 'Pipper'],
  ['simulate table.yaml --games 0', 2, 'from 1 to 1000000'],
  ['simulate table.yaml --vote random', 2, 'ballots, even'],
  ['suggest 3', 2, 'from 4 to 200'],
])('"%s" exits with %i and names the cause', async (line, code, cause) => {
  const { status, stdout, stderr } = await runHere(line);
  expect([status, stdout]).toEqual([code, '']);
  expect(stderr).toContain(cause);
});
