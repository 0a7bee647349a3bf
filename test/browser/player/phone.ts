import { deepStrictEqual } from 'node:assert';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from '../browser.js';
import { faultsOn, watchAccidents } from '../faults.js';
import { openNetwork, Server } from './server.js';

export const PHONE = { width: 360, height: 640 };
export const TELEVISION = { width: 1280, height: 720 };
/** Nothing waits this long but on a very busy machine. */
export const PATIENCE = 120_000;

/** Takes away what a page on plain HTTP lacks, which loopback would have, and notes all that would be heard. */
function asOnHomeNetwork() {
  for (const name of ['clipboard', 'wakeLock', 'serviceWorker', 'share', 'storage', 'locks'])
    delete Navigator.prototype[name];
  for (const name of ['randomUUID', 'subtle']) delete Crypto.prototype[name];
  const heard = (globalThis.heard = []);
  speechSynthesis.speak = ({ text }) => heard.push(text);
  navigator.vibrate = () => heard.push('a vibration');
  globalThis.AudioBufferSourceNode = class extends AudioBufferSourceNode {
    start() {
      heard.push('the night');
      super.start();
    }
  };
}

/** One device, used as a player uses it. */
export class Phone {
  name;
  /** Every `state` that it was sent. */
  states = [];

  constructor(
    readonly page,
    readonly network,
  ) {
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => {
        const message = JSON.parse(payload);
        if (message.type === 'state') this.states.push(message);
      }),
    );
  }

  get state() {
    return this.states.at(-1);
  }

  /** The topmost dialog, or the page. */
  get top() {
    return this.page.locator('body, dialog[open]').last();
  }

  button = (name) => this.top.getByRole('button', { name, exact: typeof name === 'string' });
  seat = (name) => this.page.locator('.seats').getByTitle(name, { exact: true });
  sees = (text) => this.page.getByText(text).first().waitFor();
  shows = (selector) => this.page.locator(selector).first().waitFor();
  heard = () => this.page.evaluate(() => globalThis.heard);
  held = () =>
    this.page.evaluate(() => JSON.parse(localStorage.getItem('werewolves-engine.player')).seats[0]);

  async tap(target) {
    await this.page.locator('html:not([data-taps-held])').waitFor();
    await (typeof target === 'string' || target instanceof RegExp ? this.button(target) : target).click();
  }

  /** Opens a room from the front page, or joins the one whose door is shown. */
  async enter(name) {
    this.name = name;
    await this.page.locator('input[autocomplete=given-name]').fill(name);
    await this.page.keyboard.press('Enter');
    await this.shows('.invitation');
    return (await this.held()).code;
  }

  /** Sends commands from this seat over a socket of its own, for what the screens don't offer. */
  async command(...commands) {
    const refusals = await this.page.evaluate(
      ([{ code, token }, waiting]) =>
        new Promise((resolve) => {
          const socket = new WebSocket(`ws://${location.host}/api/socket`);
          const sendNext = () =>
            socket.send(JSON.stringify({ ...waiting.shift(), id: String(Math.random()) }));
          const errors = [];
          let hasBegun = false;
          socket.onopen = () => socket.send(JSON.stringify({ type: 'hello', code, token }));
          socket.onclose = () => resolve(errors);
          socket.onmessage = ({ data }) => {
            const { type, error } = JSON.parse(data);
            if (error) errors.push(error);
            if (hasBegun && type !== 'ack' && !error) return;
            hasBegun = true;
            if (waiting.length > 0) sendNext();
            else socket.close();
          };
        }),
      [await this.held(), commands],
    );
    deepStrictEqual(refusals, []);
  }

  /** What can be told from across the table: the place and the colour of every surface. */
  look = () =>
    this.page.evaluate(() =>
      [...document.querySelectorAll('.screen, .screen *')]
        .map((element) => ({ box: element.getBoundingClientRect(), style: getComputedStyle(element) }))
        .filter(
          ({ style }) => style.backgroundColor !== 'rgba(0, 0, 0, 0)' || style.backgroundImage !== 'none',
        )
        .map(({ box, style }) =>
          [box.x, box.y, box.width, box.height, style.background, style.opacity].join(' '),
        ),
    );

  faults = () => faultsOn(this.page);
}

/** Starts a browser for this file's tests. A test fails if one of its pages throws, or opens an alert. */
export function usePhones() {
  let browser;
  const opened = [];
  const accidents = [];
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());
  afterEach(async () => {
    for (const each of opened.splice(0).toReversed()) await each.close();
    expect(accidents.splice(0)).toEqual([]);
  });

  async function startServer(...flags) {
    const server = new Server(flags);
    opened.push(server);
    await server.start();
    return server;
  }

  async function openPhone(server, link = '', options = {}) {
    const network = await openNetwork(server);
    const context = await browser.newContext({
      viewport: PHONE,
      locale: 'en-GB',
      reducedMotion: 'reduce',
      ...options,
    });
    opened.push(network, context);
    context.setDefaultTimeout(PATIENCE);
    await context.addInitScript(asOnHomeNetwork);
    const page = await context.newPage();
    watchAccidents(page, accidents);
    const phone = new Phone(page, network);
    await page.goto(network.url + link);
    return phone;
  }

  /** A room with these players, of whom the first has opened it. */
  async function gather(server, names, options = {}) {
    const opener = await openPhone(server, '', options);
    const code = await opener.enter(names[0]);
    const phones = [opener];
    for (const name of names.slice(1)) {
      phones.push(await openPhone(server, `#${code}`, options));
      await phones.at(-1).enter(name);
    }
    return { code, phones };
  }

  return { startServer, openPhone, gather };
}
