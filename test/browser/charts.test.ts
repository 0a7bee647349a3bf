import { expect, test } from 'vitest';
import { machines } from 'werewolves-engine';
import { mafiaMachines } from 'werewolves-engine/mafia';
import { roomMachine } from 'werewolves-engine/room';
import { chartsPage, expectSoon } from './charts-page.js';
import { faultsOn } from './faults.js';

const open = chartsPage();

/** Runs in the page: the texts that stick out of their box, and the boxes that overlap. */
function flawsOfChart() {
  const rectOf = (group) => group.querySelector(':scope > rect').getBoundingClientRect();
  const spilling = [...document.querySelectorAll('.sheet text')].filter((text) => {
    const [words, box] = [text.getBoundingClientRect(), rectOf(text.parentNode)];
    return words.left < box.left - 1 || words.right > box.right + 1;
  });
  const leaves = [...document.querySelectorAll('.sheet :is(.box:not(:has(.box)), .label)')];
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const colliding = leaves.filter((one) =>
    leaves.some((other) => one !== other && overlap(rectOf(one), rectOf(other))),
  );
  return [...spilling, ...colliding].map((element) => element.textContent);
}

test('every machine is listed, and is drawn with no text out of its box and no box on another', async () => {
  const { page, text } = await open();
  const ids = Object.keys({ ...machines, room: roomMachine, ...mafiaMachines });
  expect(new Set(await text('.machines a'))).toEqual(new Set(ids));
  for (const id of ids) {
    await page.evaluate((hash) => (location.hash = hash), id);
    await page.waitForSelector(`.sheet svg[aria-label="The statechart of ${id}"]`);
    expect(await page.evaluate(flawsOfChart), id).toEqual([]);
  }
});

test('a state that invokes a machine opens it, by mouse or keyboard, and Back returns', async () => {
  const { page, shown, text } = await open();
  await page.click('.sheet [data-state="playing.night"]');
  await expectSoon(shown).toBe('night');
  await page.getByRole('link', { name: 'Open witch' }).press('Enter');
  await expectSoon(() => text('.sheet .guard')).toContain('[canHeal]');
  await page.goBack();
  await expectSoon(shown).toBe('night');
});

test('a chart pans and zooms, and a drag that starts on a link opens nothing', async () => {
  const { page, press, shown } = await open();
  await press('Show the whole chart');
  const night = () => page.locator('.sheet [data-state="playing.night"]').boundingBox();
  const before = await night();
  await page.mouse.move(before.x + 10, before.y + 10);
  await page.mouse.down();
  await page.mouse.move(before.x + 110, before.y + 60, { steps: 4 });
  await page.mouse.up();
  await expectSoon(async () => Math.round((await night()).x - before.x)).toBe(100);
  expect(await shown()).toBe('game');

  const sheetWidth = async () => (await page.locator('.sheet').boundingBox()).width;
  const fitted = await sheetWidth();
  const zoom = async () => (await sheetWidth()) / fitted;
  await page.mouse.wheel(0, -400);
  await expectSoon(zoom).toBeCloseTo(2);
  await page.locator('.frame').press('-');
  await expectSoon(zoom).toBeCloseTo(1.6);
  await press('Show the whole chart');
  await expectSoon(zoom).toBeCloseTo(1);
});

test('the page is in French for a French browser, and finds a machine by its French name', async () => {
  const { page, text } = await open('#witch', { locale: 'fr-FR' });
  expect(await page.getAttribute('html', 'lang')).toBe('fr');
  expect(await text('.sheet .question')).toContain('demande witch.heal');
  await page.getByRole('searchbox').fill('SORCIERE');
  expect(await text('.machines a')).toEqual(['witch']);
});

test('the language that is chosen here is the front page’s too', async () => {
  const { page } = await open();
  await page.getByLabel('Language').selectOption('fr');
  await page.getByRole('link', { name: 'Mener une partie' }).click();
  await page.waitForURL('**/index.html');
  await expectSoon(() => page.getAttribute('html', 'lang')).toBe('fr');
});

test('on a phone nothing is wider than the screen, and an unknown address shows the root', async () => {
  const { page, shown } = await open('#__proto__', { viewport: { width: 360, height: 740 } });
  expect(await shown()).toBe('game');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('axe finds no fault in the page', async () => {
  const { page, press } = await open();
  for (let step = 0; step < 3; step++) await press('Step forward');
  expect(await faultsOn(page)).toEqual([]);
});

test('the inspector opens only after a warning, and only for the game that it was opened on', async () => {
  const { page, press } = await open();
  await press('Stately inspector');
  expect(await page.getByRole('dialog').textContent()).toMatch(/outside page.*secret cards/);
  await press('Cancel');
  expect(await page.evaluate(() => window.opened)).toEqual([]);

  await press('Stately inspector');
  await press('Open stately.ai');
  expect(await page.evaluate(() => window.opened)).toEqual(['https://stately.ai/inspect']);
  await page.evaluate(() => window.postMessage({ type: '@statelyai.connected' }));
  const posted = () =>
    page.evaluate(() => window.posted.map(({ name, event, type }) => name ?? event?.type ?? type));
  await expectSoon(posted).toContain('setup');
  await press('Continue');
  await expectSoon(posted).toEqual(expect.arrayContaining(['game', 'ANSWER', 'night']));

  await press('New game');
  await expectSoon(async () => (await posted()).at(-1)).toBe('@statelyai.disconnected');
  expect(await page.getByRole('button', { name: 'Stately inspector' }).count()).toBe(1);
});
