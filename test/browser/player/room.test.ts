import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createGame } from 'werewolves-engine';
import { sum } from '../../../visualizer/moderator/parts/lists.js';
import { folderWith } from '../../cli/command.js';
import '../../support/languages.js';
import { SETUP } from '../../support/moderate.js';
import { owlFiles } from '../../support/owl.js';
import { cutWords } from '../cut-words.js';
import { PATIENCE, usePhones } from './phone.js';
import { builtFiles } from './server.js';

const { startServer, openPhone, gather } = usePhones();
const LONG = { timeout: 4 * PATIENCE };
const AN_HOUR = 3_600_000;
const BOT = { type: 'add-bot' };

/** Starts a game at a pace that the screens don't offer. */
async function start(opener, setup, timing) {
  // The opener's page shares a deck for each new size of table, which must not come after this one.
  const size = (cards = {}) => sum(Object.values(cards));
  await expect.poll(() => size(opener.state.room.setup?.deck), { timeout: PATIENCE }).toBe(size(setup.deck));
  await opener.command({ type: 'configure', setup, timing: { line: 0, ...timing } }, { type: 'start' });
  await opener.shows('.game');
}

/** Adds two bots, and starts a game that stands still at its first call. */
async function startWithBots(opener, deck) {
  await opener.command(BOT, BOT);
  await start(opener, { deck }, { call: AN_HOUR });
}

test('The front page and the lobby explain mistakes, and axe finds nothing in them', LONG, async () => {
  const server = await startServer();
  const {
    code,
    phones: [opener],
  } = await gather(server, ['Ann']);
  expect(await opener.page.locator('.address').innerText()).toBe(`${opener.network.url}#${code}`);

  const guest = await openPhone(server);
  await guest.page.getByLabel('Room code').fill('nope');
  await guest.tap('Join');
  await guest.shows('[role=alert]');
  expect(await guest.faults()).toEqual([]);
  await guest.page.getByLabel('Room code').fill(`${opener.network.url}#${code}`);
  await guest.tap('Join');
  await guest.sees('Already here: Ann.');
  await guest.page.getByLabel('Your name').fill(' ann');
  await guest.tap('Join');
  await guest.shows('[role=alert]');
  expect(await guest.faults()).toEqual([]);
  await guest.enter('Bo');

  await opener.sees('Wait for 2 more players');
  await opener.tap('Add a bot');
  await opener.tap('Add a bot');
  await opener.sees('Ready: 4 players');
  for (const step of ['Players', 'Cards', 'Events', 'Rules', 'Pace']) {
    await opener.tap(step);
    expect(await opener.faults()).toEqual([]);
  }
  await opener.tap('Brisk');
  await opener.sees('15 seconds for a call');
  await opener.tap('Bo');
  await guest.sees('you · judge');
  await guest.page.getByLabel('Language').selectOption('fr');
  await guest.sees('Ann va lancer la partie');
  expect(await guest.faults()).toEqual([]);

  await opener.tap('Players');
  await opener.tap('Remove Bo');
  expect(opener.state.room.seats).toHaveLength(4);
  await opener.sees('Remove Bo?');
  expect(await opener.faults()).toEqual([]);
  await opener.tap('Remove');
  await guest.sees('Ce téléphone n’a plus de place ici');
});

test('Each phone plays in its own language, and can change it in mid-game', LONG, async () => {
  const server = await startServer();
  const opener = await openPhone(server, '', { locale: 'de-DE' });
  const code = await opener.enter('Ann');
  const guest = await openPhone(server, `#${code}`, { locale: 'zh-CN' });
  await guest.enter('Bo');
  await opener.command(BOT, BOT, BOT);
  const cut = [];
  for (const step of await opener.page.locator('.steps button').all()) {
    await opener.tap(step);
    cut.push(...(await cutWords(opener.page)));
  }
  await start(opener, { deck: opener.state.room.setup.deck, locale: 'de' }, { line: AN_HOUR });
  await guest.shows('.game');
  const lineOf = ({ state }) => state.view.narration.at(-1).text;
  const welcomeIn = (locale) => createGame({ ...SETUP, locale }).prompt.say;
  expect([lineOf(opener), lineOf(guest)]).toEqual([welcomeIn('de'), welcomeIn('zh')]);
  expect([...cut, ...(await cutWords(opener.page)), ...(await opener.faults())]).toEqual([]);

  await opener.tap('Menü');
  expect(await cutWords(opener.page)).toEqual([]);
  await opener.top.getByLabel('Sprache').selectOption('nl');
  await opener.sees(welcomeIn('nl'));
  await guest.sees(welcomeIn('zh'));
});

test('The card shows only while it is held, and the pack sees its picks', LONG, async () => {
  const server = await startServer();
  const { phones } = await gather(server, ['Ann', 'Bo', 'Cy', 'Di', 'Ed']);
  // Of four werewolves, at least two are persons.
  await startWithBots(phones[0], { 'simple-werewolf': 4, 'simple-villager': 3 });
  await Promise.all(phones.map((phone) => phone.shows('[data-step=call]')));
  const [wolf, ally] = phones.filter(({ state }) => state.view.me.card === 'simple-werewolf');
  const { page } = wolf;
  const card = page.locator('.card-face');

  expect(await page.content()).not.toContain('Simple Werewolf');
  await wolf.button('Hold to see your card').hover();
  await page.mouse.down();
  expect(await card.innerText()).toMatch(
    new RegExp(`Simple Werewolf[^]*In the pack with you: .*${ally.name}`),
  );
  expect(await wolf.faults()).toEqual([]);
  await page.mouse.up();
  await card.waitFor({ state: 'detached' });
  for (const key of ['Space', 'Enter']) {
    await page.keyboard.down(key);
    await card.waitFor();
    await page.keyboard.up(key);
    await card.waitFor({ state: 'detached', timeout: 7000 });
  }

  const { ask, players } = wolf.state.view;
  const prey = players.find(({ id }) => id === ask.candidates[0]).name;
  await wolf.tap(wolf.seat(prey));
  await ally.seat(wolf.name).getByText(`→ ${prey}`).waitFor();

  // The countdown goes by the server, whatever the phone's clock says.
  // Playwright's own clock would also reset `performance.now`, which setting a phone's clock doesn't.
  const before = await page.getByRole('timer').innerText();
  await page.evaluate('Date.now = () => 0');
  await page.getByRole('timer').filter({ hasNotText: before }).waitFor();
  expect(await page.getByRole('timer').innerText()).toMatch(/^(5\d:\d\d|60:00)$/);
});

test(
  'The opener pauses, hands a seat to a bot and to a new phone, and is taken over from',
  LONG,
  async () => {
    const server = await startServer();
    const {
      code,
      phones: [ann, bo],
    } = await gather(server, ['Ann', 'Bo']);
    await startWithBots(ann, { 'simple-werewolf': 1, 'simple-villager': 3 });

    await ann.tap('Menu');
    expect(await ann.faults()).toEqual([]);
    await ann.tap(ann.page.getByRole('switch', { name: /^Narrate on this phone/ }));
    await expect.poll(ann.heard, { timeout: PATIENCE }).toContain('the night');
    await ann.tap('Pause');
    await bo.sees('The game waits until Ann resumes it.');
    expect([...(await ann.faults()), ...(await bo.faults())]).toEqual([]);
    await ann.tap('Resume');
    await bo.shows('[role=timer]');

    await ann.tap('Menu');
    await ann.tap(ann.button('To a bot').last());
    await ann.sees('Let a bot play for Bo?');
    expect(await ann.faults()).toEqual([]);
    await ann.tap('Hand it to a bot');
    await ann.tap('Close');
    await bo.tap('Take it back');
    await ann.sees('Bo is playing again.');

    const { card } = bo.state.view.me;
    const spare = await openPhone(server, `#${code}`);
    await spare.tap('Bo');
    await spare.sees('Show these digits to Ann');
    expect(await spare.faults()).toEqual([]);
    await ann.sees(`Phone ${await spare.page.locator('.code').innerText()} asks for Bo’s seat.`);
    expect(await ann.faults()).toEqual([]);
    await ann.tap('Give it');
    expect(spare.state.view.me).toBeUndefined();
    await ann.sees('Give Bo’s seat to the new phone?');
    expect(await ann.faults()).toEqual([]);
    await ann.tap('Give the seat');
    await ann.sees('Bo’s seat has moved to a new phone.');
    await bo.sees('This phone has no seat here now.');
    await spare.shows('.game');
    expect(spare.state.view.me.card).toBe(card);
    await spare.tap('Village');
    expect(await spare.faults()).toEqual([]);
    await spare.tap('Close');

    await ann.page.close();
    await spare.tap('Take over');
    await spare.tap('Run the room');
    await spare.tap('Menu');
    await spare.tap('End the game');
    await spare.sees('This can’t be undone.');
    expect(await spare.faults()).toEqual([]);
    expect(spare.state.room.stage).toBe('playing');
    await spare.tap('End the game');
    await spare.sees('No winner');
    await spare.tap('Change the set-up');
    await spare.sees('Ready: 4 players');
  },
);

test(
  'With --engine, the opener is offered a designer’s card, and the game starts with it',
  LONG,
  async () => {
    const server = await startServer('--engine', join(folderWith(owlFiles), 'cards.ts'));
    const {
      phones: [opener],
    } = await gather(server, ['Ann']);
    await opener.command(BOT, BOT, BOT, BOT, BOT, BOT, BOT);
    await opener.sees('Ready: 8 players');
    await opener.tap('Cards');
    await opener.tap(opener.page.getByRole('switch', { name: /^Owl/ }));
    await opener.tap('Start the game');
    await opener.tap('Menu');
    await opener.tap('End the game');
    await opener.tap('End the game');
    await opener.shows('.end .rows');
    expect(await opener.page.locator('.end .rows').innerText()).toContain('Owl');
  },
);

test('axe finds nothing in a ballot, paused or not, on the phones or the narrator', LONG, async () => {
  const server = await startServer();
  const { code, phones } = await gather(server, ['Ann', 'Bo', 'Cy']);
  const narrator = await openPhone(server, `#${code}/narrator`);
  const [opener] = phones;
  await opener.command(BOT, BOT, BOT);
  const setup = { deck: { 'simple-werewolf': 1, 'simple-villager': 5 }, rules: { sheriff: false } };
  await start(opener, setup, { call: 0, debate: 0, ballot: AN_HOUR });
  await Promise.all([...phones, narrator].map((phone) => phone.shows('[data-step=ballot]')));

  const [voter, other] = phones.filter(({ state }) => state.view.ask);
  await voter.tap(voter.seat(other.name));
  await voter.sees(`Noted: ${other.name}`);
  for (const phone of [...phones, narrator]) {
    await phone.shows('.ballot-count');
    expect(await phone.faults()).toEqual([]);
  }
  await opener.command({ type: 'pause' });
  for (const phone of [...phones, narrator]) {
    await phone.sees('Paused');
    expect(await phone.faults()).toEqual([]);
  }
});

test('While the Judge is asked by day, his phone looks like the others', LONG, async () => {
  const server = await startServer();
  const { phones } = await gather(server, ['Ann', 'Bo', 'Cy', 'Di']);
  const [opener] = phones;
  const deck = { 'simple-werewolf': 1, 'stuttering-judge': 1, 'simple-villager': 2 };
  await start(
    opener,
    { deck, rules: { sheriff: false } },
    { call: 0, ballot: 0, debate: AN_HOUR, secret: AN_HOUR },
  );
  await Promise.all(phones.map((phone) => phone.sees('Are you ready to vote?')));
  const holders = (card) => phones.filter(({ state }) => state.view.me.card === card);
  const [[judge], [wolf], [villager, absent]] = [
    'stuttering-judge',
    'simple-werewolf',
    'simple-villager',
  ].map(holders);

  // A bot casts its ballot at once, so the vote needs no time.
  await opener.command({ type: 'set-bot', seat: absent.state.seat, isBot: true });
  for (const phone of [judge, wolf, villager]) {
    await phone.tap('Ready to vote');
  }
  await judge.sees('Do you call for a second vote today?');
  await judge.tap(judge.page.locator('.answers button').first());
  await judge.sees('Noted');
  await villager.sees('Nothing is asked of you.');
  await Promise.all(
    [judge, villager].map(({ page }) => page.locator('.banner').waitFor({ state: 'detached' })),
  );
  expect(await judge.look()).toEqual(await villager.look());
  expect(await judge.faults()).toEqual([]);
});

test('The moderator’s app holds nothing of the players’ page, which has no offline worker', () => {
  const scriptsOf = (build) => builtFiles(build).filter((file) => file.endsWith('.js'));
  const holdsSocket = (build) =>
    scriptsOf(build).some((file) => readFileSync(file, 'utf8').includes('api/socket'));
  expect(['dist/app', 'dist/players'].map(holdsSocket)).toEqual([false, true]);
  expect(readFileSync('dist/players/player/index.html', 'utf8')).not.toMatch(/registerSW|manifest/);
});
