import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { createGame, restoreGame } from 'werewolves-engine';
import { randomPlayer } from 'werewolves-engine/testing';
import { openApp } from '../browser.js';
import { faultsOn, watchAccidents } from '../faults.js';

export const PHONE = { width: 390, height: 844 };
export const NAMES = 'Ann Bo Cy Di Ed Flo Gus Hal'.split(' ');
const CARDS = 'simple-werewolf simple-werewolf seer witch cupid hunter simple-villager simple-villager'.split(
  ' ',
);

/** A game of eight, played at random up to the first prompt with this id. */
export function gameAt(id, { isDealt = true, ...setup } = {}) {
  const seats = NAMES.map((name, seat) => [name, CARDS[seat]] as const);
  for (let seed = 1; seed < 100; seed += 1) {
    const game = createGame({ players: NAMES, deck: CARDS, known: isDealt ? seats : [], ...setup });
    const pick = randomPlayer(seed, seats);
    while (game.prompt.id !== id && game.prompt.phase !== 'over') game.answer(pick(game));
    if (game.prompt.id === id) return game;
  }
  throw new Error(`No game reaches ${id}.`);
}

/** Plays on to a prompt, with the answers given by id, and otherwise with the first that is allowed. */
export function playTo(game, id, answers = {}) {
  while (game.prompt.id !== id) {
    const { prompt } = game;
    const first = prompt.kind === 'confirm' || (prompt.candidates ?? []).slice(0, prompt.min);
    if (!game.answer(answers[prompt.id] ?? first).ok) throw new Error(`Stuck at ${prompt.id}.`);
  }
  return game;
}

/** A game whose Thief is called though nobody holds the card. */
export function fakeCallAt(id) {
  const game = createGame({
    players: ['Ann', 'Bo', 'Cy', 'Di'],
    deck: ['thief', 'werewolf', 'seer', 'simple-villager', 'simple-villager', 'simple-villager'],
    known: { Ann: 'werewolf', Bo: 'simple-villager', Cy: 'simple-villager', Di: 'simple-villager' },
  });
  return playTo(game, id);
}

/** The app in one tab, used as a moderator uses it. */
export class Moderator {
  constructor(readonly page) {}

  /** Skips the moment after a change of screen in which the app takes no taps. */
  settle = () => this.page.clock.fastForward(500);

  stopClock = async () => this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 1000);

  /** The topmost dialog, or the page. */
  get top() {
    return this.page.locator('body, dialog[open]').last();
  }

  button = (name) => this.top.getByRole('button', { name, exact: typeof name === 'string' });
  seat = (name) => this.top.locator('.seat').filter({ has: this.page.getByText(name, { exact: true }) });
  promptId = () => this.page.locator('main').getAttribute('data-prompt');
  text = (selector = 'main') => this.page.locator(selector).last().innerText();

  async tap(target) {
    await this.settle();
    await (typeof target === 'string' || target instanceof RegExp ? this.button(target) : target).click();
  }

  async addPlayers(typed) {
    await this.page.getByRole('textbox', { name: 'Names' }).fill(typed);
    await this.page.keyboard.press('Enter');
  }

  async rename(name, newName) {
    await this.tap('Table');
    await this.tap(new RegExp(`^${name} `));
    await this.top.getByLabel('Name').fill(newName);
    await this.tap('Rename');
    await this.tap('Close');
  }

  async importFile(text) {
    if ((await this.page.locator('dialog').count()) === 0) await this.tap('Saved games');
    await this.settle();
    await this.page
      .getByLabel('Import a game')
      .setInputFiles({ name: 'game.save.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  }

  async load(game) {
    await this.importFile(JSON.stringify(game.save()));
    await this.page.locator('[data-prompt]').waitFor();
  }

  /** The game that this tab has stored. */
  async stored() {
    const text = await this.page.evaluate(() =>
      localStorage.getItem(`werewolves-engine.game.${sessionStorage.getItem('werewolves-engine.open')}`),
    );
    return restoreGame(JSON.parse(text));
  }

  /** Enters an answer by the taps that it takes. */
  async enter(prompt, answer) {
    if (prompt.kind === 'confirm') return this.tap(this.page.locator('.actions button').last());
    const picks = Object.values(answer);
    for (const id of picks) {
      const label = prompt.options?.find((option) => option.id === id).label;
      await this.tap(label ? this.page.locator('.options').getByText(label, { exact: true }) : this.seat(id));
    }
    if (picks.length === 0 || prompt.max > 1) await this.tap(this.page.locator('.actions button').last());
  }

  async faults() {
    await this.settle();
    return faultsOn(this.page);
  }
}

/** Starts a browser for this file's tests. A test fails if one of its pages throws, or opens an alert. */
export function useApp() {
  let app;
  const contexts = [];
  const accidents = [];
  beforeAll(async () => void (app = await openApp()));
  afterAll(() => app.close());
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(accidents.splice(0)).toEqual([]);
  });

  async function openTab(context) {
    const page = await context.newPage();
    watchAccidents(page, accidents);
    await page.goto(app.url);
    return new Moderator(page);
  }

  async function openPhone({ before, ...options }: Record<string, unknown> = {}) {
    const context = await app.browser.newContext({
      viewport: PHONE,
      locale: 'en-GB',
      serviceWorkers: 'block',
      ...options,
    });
    contexts.push(context);
    await context.clock.install();
    if (before) await context.addInitScript(before);
    return openTab(context);
  }

  /** A phone on which this game has been imported. */
  async function openGame(game, options?) {
    const moderator = await openPhone(options);
    await moderator.load(game);
    return moderator;
  }

  return { openPhone, openTab, openGame };
}
