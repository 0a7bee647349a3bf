import assert from 'node:assert/strict';
import { offeredBy } from '../../src/testing/true-cards.js';
import { viaJson } from '../support/moderate.js';

const LAST_TURN = 100;
const HOLE = /undefined|\bnull\b|NaN|\[object|\$\{/;

/** Compares two JSON texts, and shows where they part. */
export function checkSame(actual, expected, what) {
  if (actual === expected) return;
  let place = 0;
  while (actual[place] === expected[place]) place += 1;
  const near = (text) => text.slice(Math.max(0, place - 120), place + 120);
  assert.fail(`${what}\nexpected …${near(expected)}…\nbut got  …${near(actual)}…`);
}

export function checkWords(text = '') {
  if (HOLE.test(text)) assert.fail(`A text has a hole: ${text}`);
}

/** What holds at every prompt. It reads no view, which would double the cost of a game. */
export function checkPrompt(prompt, seated) {
  assert(prompt.turn <= LAST_TURN, 'The game does not end.');
  assert(prompt.say ?? prompt.note, `${prompt.id} has no words.`);
  for (const text of [prompt.say, prompt.note, prompt.ask]) checkWords(text);
  if (!('min' in prompt)) return;
  const offer = offeredBy(prompt);
  assert(new Set(offer).size === offer.length, `${prompt.id} offers something twice.`);
  assert(prompt.min <= Math.min(prompt.max, offer.length), `${prompt.id} can't be answered.`);
  if (prompt.kind !== 'players') return;
  const listed = [...offer, ...Object.keys(prompt.excluded)];
  assert(
    listed.length === seated && new Set(listed).size === seated,
    `${prompt.id} doesn't either offer or exclude each player.`,
  );
}

/** Goes through the log with no help from the reducer, and returns who is dead by it. */
function checkLog(log, dealt) {
  const [dead, titles] = [new Set(), new Map()];
  for (const [place, entry] of log.entries()) {
    const { type, player, card } = entry;
    const check = (holds, what) => holds || assert.fail(`${what}: ${JSON.stringify(entry)}`);
    check(entry.seq === place + 1, 'An entry is out of order');
    if (type === 'card-learned') check(dealt.get(player) === card, 'A wrong card was deduced');
    if (type === 'card-ruled-out')
      check(!entry.players.some((id) => dealt.get(id) === card), 'A true card was ruled out');
    if (type === 'player-died') {
      check(!dead.has(player), 'A dead player died');
      dead.add(player);
    }
    if (type === 'player-revived') check(dead.delete(player), 'A living player was revived');
    if (type === 'vote-held') check(!dead.has(player), 'A dead player was voted out');
    if (type === 'title-lost') check(titles.delete(entry.title), 'A title that nobody held was lost');
    if (type === 'title-gained') {
      check(!dead.has(player), 'A dead player gained a title');
      check((titles.get(entry.title) ?? player) === player, 'Two players hold one title');
      titles.set(entry.title, player);
    }
  }
  const countOf = (wanted) => log.filter(({ type }) => type === wanted).length;
  assert.equal(countOf('death-explained'), countOf('player-died'), 'Deaths and causes differ in number.');
  assert.equal(countOf('game-won'), 1, 'The game was not won exactly once.');
  return dead;
}

const winsWithLovers = ({ setup, log }, id) =>
  setup.rules.cupidWinsWithLovers && log.some(({ action, by }) => action === 'cupid.link' && by.includes(id));

/** What the manual's table of victories asks of the living. A side or a pack that is still unknown is `null`. */
const MAY_WIN = {
  villagers: (living) => !living.some(({ pack }) => pack),
  werewolves: (living) => 2 * living.filter(({ side }) => side === 'villagers').length <= living.length,
  lovers: (living, game) => living.every(({ id, lover }) => lover || winsWithLovers(game, id)),
  piper: (living) => living.every(({ side, charmed }) => charmed || side === 'piper'),
  'white-werewolf': (living) => living.length === 1,
};

function checkWinner(game) {
  const { winner, players } = game.view();
  const living = players.filter(({ alive }) => alive);
  assert(MAY_WIN[winner.side]?.(living, game) ?? true, `The living don't fit a win of ${winner.side}.`);
}

/** What holds of a game that is over. `seats` are the cards that were really dealt. */
export function checkEnd(game, seats) {
  const dead = checkLog(game.log, new Map(seats));
  const view = game.view();
  checkWinner(game);
  for (const [seat, shown] of game.publicView().players.entries()) {
    const { id, alive, cause } = view.players[seat];
    assert(alive !== dead.has(id) && alive === shown.alive, `The log and the views differ on ${id}'s life.`);
    assert(alive === (cause === null), `${id}'s cause of death doesn't fit.`);
  }
}

/** The log alone gives the view, and all of it can be told. */
export function checkRecord(game, engine) {
  const replayed = engine.replay(viaJson(game.log));
  checkSame(JSON.stringify(replayed), JSON.stringify(game.view()), 'The log gives another view.');
  for (const entry of game.log) checkWords(engine.describeEntry(entry, game));
  for (const entry of game.history) checkWords(Object.values(engine.describeAnswer(entry, game)).join());
}

export const everyView = (source, { setup }) =>
  JSON.stringify(setup.players.map(({ id }) => source.viewFor(id)));
