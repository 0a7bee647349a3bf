import {
  changeCard,
  createEngine,
  deathsOf,
  defineRole,
  extend,
  gainStatus,
  listeners,
  living,
  pickPlayers,
  switchRule,
  winFor,
} from 'werewolves-engine';
import { table } from './tables.js';

// A designer's engine: scripts for it play the parts of the kit that no card of the package uses.
const cardOf = (id) => listeners.find((listener) => listener.id === id);
const lines = (...keys) => Object.fromEntries(keys.map((key) => [key, { note: key }]));

const pointing = (status) =>
  pickPlayers({ min: 1, max: 1, outcome: (_, picked) => picked.map((player) => gainStatus(player, status)) });

/** Acts at set-up and at nightfall, before any card is called. */
const watchman = defineRole({
  card: 'watchman',
  questions: { 'watchman.befriend': pointing('friend'), 'watchman.watch': pointing('watched') },
  on: {
    setup: { when: ({ actors }) => actors.length > 0, steps: ['watchman.befriend'] },
    nightfall: {
      when: ({ game, actors }) => game.turn === 2 && actors.length > 0,
      steps: ['watchman.watch'],
    },
    morning: { when: ({ game }) => game.turn === 1, steps: [] },
  },
  text: {
    en: { name: 'Watchman', description: 'Watches.', lines: lines('watchman.befriend', 'watchman.watch') },
  },
});

const witch = extend(cardOf('witch'), {
  houseRules: [switchRule('witchHealsSelf', false)],
  guards: { canPoison: ({ game }) => game.turn === 2 },
  text: { en: { lines: { 'witch.wake': { say: 'Up, Witch!' } } } },
});

/** Cards that never wake, each with one capability that reads who holds it. The kit has to introduce them. */
const QUIET = {
  stray: { inPack: (_, { card }) => card === 'stray' },
  traitor: { sidesWithPack: (_, { card }) => card === 'traitor' },
  pacifist: {
    spares: (game) => holders(game, 'pacifist').map((player) => ({ player, refusal: 'target-is-ally' })),
  },
  turncoat: { side: (_, { card }) => (card === 'turncoat' ? 'werewolves' : undefined) },
  invalid: { threats: (game) => deathsOf(game.turn === 2 ? holders(game, 'invalid') : [], 'event') },
  smith: {
    defence: (_, { kind, target }) => (kind === 'infection' && target.card === 'smith' ? [] : undefined),
  },
  rambler: { unprotectable: (_, { card }) => card === 'rambler' },
  shepherd: { divertsAttack: (game) => game.turn === 1 && holders(game, 'shepherd').length > 0 },
  outcast: { votesAgainst: (_, { card }) => Number(card === 'outcast') },
  bishop: { refusesBallot: (_, __, { card }) => (card === 'bishop' ? 'invalid-target' : undefined) },
  survivor: {
    victory: (game) =>
      game.turn > 2 && holders(game, 'survivor').length > 0 ? winFor(game, 'villagers') : undefined,
  },
  grouch: { sharesNoVictory: (_, { card }) => card === 'grouch' },
};
const holders = (game, card) => living(game).filter((player) => player.card === card);
const plain = (card, fields) =>
  defineRole({ card, text: { en: { name: card, description: card } }, ...fields });
const quiet = [
  ...Object.entries(QUIET).map(([card, can]) => plain(card, { can })),
  plain('accomplice', { side: 'werewolves' }),
];

/** Is first called on Night 2, and has a side before that. */
const latecomer = plain('latecomer', {
  side: 'werewolves',
  night: { nights: (table) => table.turn === 2, steps: [] },
  text: {
    en: { name: 'Latecomer', description: 'Wakes once.', lines: lines('latecomer.wake', 'latecomer.sleep') },
  },
});

/** Takes the card of the first to die, which so comes back into the game. */
const robber = plain('robber', {
  effects: { rob: ({ game, actors }) => actors.map((player) => changeCard(player, game.deaths[0].shown)) },
  on: { death: { when: ({ game, actors }) => game.deaths.length > 0 && actors.length > 0, steps: ['rob'] } },
});

const prince = extend(cardOf('prince'), { side: 'werewolves' });
const scapegoat = extend(cardOf('scapegoat'), { text: { en: { name: 'Whipping Boy' } } });
const defender = extend(cardOf('defender'), {
  houseRules: [switchRule('defenderMayRepeat', true)],
  questions: { 'defender.protect': pickPlayers({ min: 0, max: 2 }) },
});

const hunter = extend(cardOf('hunter'), {
  can: { seenAs: (_, { card }) => (card === 'hunter' ? 'simple-werewolf' : undefined) },
});

export const engine = createEngine([
  ...listeners,
  watchman,
  ...quiet,
  latecomer,
  robber,
  witch,
  hunter,
  prince,
  scapegoat,
  defender,
]);

export const tables = [
  table('werewolf watchman witch hunter seer'),
  table('werewolf watchman prince defender scapegoat elder', { defenderStopsInfection: false }),
  table('accursed-wolf-father smith seer elder villager'),
  table('werewolf robber wolf-hound wild-child stuttering-judge'),
  table('werewolf pacifist hunter villager villager'),
  table('werewolf stray traitor pacifist turncoat invalid smith rambler'),
  table('werewolf shepherd outcast bishop survivor grouch accomplice latecomer'),
];
