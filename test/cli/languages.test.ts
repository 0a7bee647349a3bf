import { expect, test } from 'vitest';
import { createEngine, listeners } from 'werewolves-engine';
import { de } from 'werewolves-engine/locales/de';
import { nl } from 'werewolves-engine/locales/nl';
import { widthOf } from '../../src/cli/screen/measure.js';
import { terminal as spanish } from '../../src/text/es/terminal.js';
import { terminal as chinese } from '../../src/text/zh/terminal.js';
import { folderWith, werewolves } from './command.js';
import { ENTER, sit, TAB } from './play/sitting.js';

const GERMAN = { players: ['Anna', 'Ben', 'Cem', 'Dana'], deck: '1 Werwolf, 3 Dorfbewohner', locale: 'de' };

test('`log` opens a save in a pack’s language, and tells it in any other', () => {
  const engine = createEngine(listeners, { languages: [de, nl] });
  const game = engine.createGame(GERMAN);
  const folder = folderWith({ 'a.json': JSON.stringify(game.save()) });
  const opening = (locale) => engine.describeEntry(game.log[0], { setup: { ...game.setup, locale } });
  expect(werewolves(folder, ['log', 'a.json']).stdout).toContain(opening('de'));
  expect(werewolves(folder, ['log', 'a.json', '--locale', 'nl']).stdout).toContain(opening('nl'));
});

test('The developers’ commands read files in a pack’s language', () => {
  const seats = [['Anna', 'Werwolf'], ...['Ben', 'Cem', 'Dana'].map((name) => [name, 'Dorfbewohner'])];
  const script = { seats, locale: 'de', phases: [{ night: { 'werewolves.attack': ['Ben'] } }] };
  const folder = folderWith({ 'setup.json': JSON.stringify(GERMAN), 'script.json': JSON.stringify(script) });
  for (const args of [
    'run script.json',
    'simulate setup.json --games 4 --workers 2',
    'paths setup.json --limit 5 --out paths.jsonl',
  ])
    expect([args, werewolves(folder, args.split(' ')).status]).toEqual([args, 0]);
});

test('Messages follow the system’s language', () => {
  const { stderr } = werewolves('.', ['log', 'nada.json'], { LC_ALL: 'es_MX.UTF-8' });
  expect(stderr).toContain(spanish.cli.noSuchFile('nada.json'));
});

test('The help of `play` has a pack’s words for `--engine`', () => {
  const { stdout } = werewolves('.', ['play', '--help'], { LC_ALL: 'es_MX.UTF-8' });
  expect(stdout.replace(/\s+/g, ' ')).toContain(spanish.cli.engine);
});

test('A command names the `locale` that a set-up’s cards need', () => {
  const folder = folderWith({
    'dutch.json': JSON.stringify({ players: GERMAN.players, deck: 'Cupido, 1 weerwolf, 2 burgers' }),
    'unknown.json': JSON.stringify({ players: GERMAN.players, deck: 'Plumber' }),
  });
  for (const command of ['play', 'simulate', 'paths --out paths.jsonl'])
    expect(werewolves(folder, [...command.split(' '), 'dutch.json']).stderr, command).toContain(
      'add "locale: nl"',
    );
  expect(werewolves(folder, ['play', 'unknown.json']).stderr).toBe(
    'unknown.json: There is no card "Plumber".\n',
  );
});

test('`play --locale` reads a set-up that is written in another pack’s language', () => {
  const folder = folderWith({ 'setup.json': JSON.stringify(GERMAN) });
  expect(werewolves(folder, ['play', 'setup.json', '--locale', 'zh']).stderr).toContain('needs a terminal');
});

test('Wide characters line up in `play`', async () => {
  const setup = { players: ['小明', '欧阳娜娜', 'Ann', '王和平'], deck: '一个狼人，三个村民', locale: 'zh' };
  const sitting = await sit({ setup, columns: 41 });
  const framed = sitting.screen.split('\n').filter((line) => /[┏┃┗]/.test(line));
  expect(framed.length).toBeGreaterThan(3);
  expect(new Set(framed.map(widthOf)).size).toBe(1);
  expect(sitting.screen).toContain(chinese.play.aloud);

  await sitting.press(ENTER, TAB);
  const rows = sitting.screen.split('\n').filter((line) => line.includes('？'));
  expect(rows.map((row) => widthOf(row.slice(0, row.indexOf('？'))))).toEqual(Array(4).fill(18));
  expect(sitting.screen).toContain('、');
});
