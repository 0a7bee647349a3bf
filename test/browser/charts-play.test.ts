import { expect, test } from 'vitest';
import { createGame, describeEntry } from 'werewolves-engine';
import { randomPlayer } from 'werewolves-engine/testing';
import { randomTable } from '../support/random-table.js';
import { chartsPage, expectSoon } from './charts-page.js';

const open = chartsPage();

const SEATS =
  'seats: [[No, witch], [007, simple-villager], [<b>Cy</b>, simple-villager], [Di, simple-werewolf], [Ed, simple-villager]]';
const SCRIPTS = [
  '\uFEFFtitle: Healed',
  SEATS,
  'phases: [{ night: { werewolves.attack: [007], witch.heal: [007] }, deaths: {} }]',
  '---',
  'title: Mistaken',
  SEATS,
  'phases: [{ night: { werewolves.attack: [<b>Cy</b>] }, deaths: {} }]',
].join('\r\n');

async function stepTo({ press, prompt }, id) {
  while ((await prompt()) !== id) await press('Step forward');
}

test('a script lights the states from the root down to the role, and traces each call', async () => {
  const charts = await open();
  const { page, load, lit, text, shown, press } = charts;
  await load('witch.yaml', SCRIPTS);
  await stepTo(charts, 'witch.poison');
  expect(await text('.running code')).toEqual(['playing.night', 'calls.witch', 'night.poison']);
  await expectSoon(lit).toEqual(['night', 'night.poison']);
  expect(await lit('visited')).toContain('night.heal');
  expect(await lit('visited')).not.toContain('night.fakeCall');
  expect((await text('.call')).at(-1)).toMatch(
    /night → witch.*mayHeal › heal.*No gives 007 the healing potion/,
  );

  await page.click('.running a[href="#night"]');
  await expectSoon(lit).toEqual(['calls', 'calls.witch']);
  expect(await lit('visited')).toEqual(['calls.simple-werewolf', 'calls.witch']);
  await press('Go to the start');
  expect([await shown(), await lit(), await text('.call')]).toEqual(['night', [], []]);
});

test('a script that fails says why and can still be stepped, with names as text', async () => {
  const { page, load, press, text } = await open();
  await load('witch.yaml', SCRIPTS);
  await page.getByLabel('Script', { exact: true }).selectOption('Mistaken');
  expect(await page.getByRole('alert').textContent()).toMatch(/This script fails.*<b>Cy<\/b>/s);
  await press('Go to the end');
  expect((await text('.call')).join()).toContain('<b>Cy</b>');
  expect(await page.getByLabel('Step forward').isDisabled()).toBe(true);
});

test('a save with a renaming and a removal goes back and forth, and shows the log of each point', async () => {
  const game = createGame(randomTable(4).setup);
  const pick = randomPlayer(4);
  const moments = [];
  const note = () => moments.push([game.prompt.id, game.log.length]);
  note();
  game.subscribe(note);
  game.answer(true);
  game.rename('Bo', 'Beau');
  game.remove('Cy');
  while (game.prompt.phase !== 'over') game.answer(pick(game));

  const { page, load, press, prompt, text } = await open();
  await load('game.json', JSON.stringify(game.save(), null, 2));
  await press('Log');
  for (const position of [25, 3, 12, 0, game.history.length]) {
    await page.getByRole('slider').fill(String(position));
    expect([await prompt(), (await text('.log li')).length]).toEqual(moments[position]);
  }
  expect((await text('.log li')).at(-1)).toContain(describeEntry(game.log.at(-1), game));
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('a set-up is played by hand, and a bad answer gets the engine’s refusal', async () => {
  const { page, load, press, prompt, text } = await open();
  await load(
    'table.yaml',
    'players: [Ann, Bo, Cy, Di, Ed]\ndeck: { Werewolf: 1, Hunter: 1, Simple Villager: 3 }',
  );
  const confirmUpTo = async (id) => {
    while ((await prompt()) !== id) await press('Continue');
  };
  await confirmUpTo('identify');
  await press('Answer');
  expect([await prompt(), await page.getByRole('alert').count()]).toEqual(['identify', 1]);
  for (const name of ['Ann', 'Bo']) {
    await page.getByLabel(name, { exact: true }).check();
    await press('Answer');
  }
  await confirmUpTo('reveal');
  await page.getByRole('combobox', { name: 'Bo' }).selectOption('hunter');
  await press('Answer');
  await confirmUpTo('hunter.shoot');
  expect(await text('.running b')).toEqual(['game', 'dawn', 'chain', 'hunter']);

  await page.getByLabel('Language').selectOption('fr');
  expect([await prompt(), (await text('.call')).at(-1)]).toEqual([
    'hunter.shoot',
    expect.stringContaining('Aube 1'),
  ]);
});

test.each(['Classic cards', 'Every card', 'New Moon events'])(
  'the table “%s” plays at random',
  async (table) => {
    const { page, press, text } = await open();
    await page.getByLabel('Table').selectOption(table);
    await press('New game');
    for (let step = 0; step < 12; step++) await press('Step forward');
    expect(await text('.count')).toEqual(['12 / 12']);
  },
);

test('a file that is refused names the cause, and the game in hand stays', async () => {
  const { page, load, press, text } = await open();
  await press('Continue');
  const files = [
    ['empty.yaml', '', 'holds no save'],
    ['notes.txt', 'Bring snacks.', 'holds no save'],
    ['latin.yaml', Buffer.from('players: [Zoé]', 'latin1'), 'not UTF-8'],
    ['cut.json', '{"version":1,"history":[', 'JSON'],
    ['later.json', '{"version":99,"history":[]}', '99'],
    ['typo.yaml', 'players: [A, B, C, D]\ndeck: [werewolf, wich, seer, hunter]', 'wich'],
  ];
  for (const [name, contents, cause] of files) {
    await load(name, contents);
    expect((await page.getByRole('alert').textContent()).replace(name, '')).toContain(cause);
  }
  await page.locator('[type=file]').evaluate((input) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(33 * 2 ** 20)], 'huge.json'));
    input.files = transfer.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await expectSoon(() => text('[role=alert]')).toEqual([expect.stringContaining('32 MB')]);
  expect(await text('.count')).toEqual(['1 / 1']);
});
