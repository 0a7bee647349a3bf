import * as z from 'zod/mini';
import { GameError } from '../core/base/errors.js';
import { randomFor, randomSeed } from '../core/base/random.js';
import { excerpt, nameKey } from '../core/base/typed-text.js';
import { fieldOf, withField, withoutFields } from '../core/setup/setup-fields.js';
import type { SetupInput } from '../core/setup/setup.js';
import type { Engine } from '../game/create-engine.js';
import type { Game, GameOptions } from '../game/game.js';
import { wordsOf } from '../game/names.js';
import { BUILT_IN, matchLocale } from '../text/locales.js';
import { roomText } from '../text/room.js';
import { presentOf, type Clock, type Fixtures, type Play, type Timing } from './core/play.js';

/** The second argument of `restoreRoom`. */
export interface RestoreOptions {
  /** By default, the system's. */
  clock?: Clock | undefined;
  /** An engine with cards of your own; by default, the package's. */
  engine?: Engine | undefined;
  /** XState's inspection callback or observer, for the room's own chart. It sees every secret. */
  inspect?: GameOptions['inspect'];
}

/** The second argument of `createRoom`. */
export interface RoomOptions extends RestoreOptions {
  /** A whole number, from which the deal and every draw follow. Keep it from the players. */
  seed?: number | undefined;
  /** The seats that bots play, by id or by name. */
  bots?: readonly string[] | undefined;
  /** The seat that is asked what only someone present can judge, such as who spoke out of turn. */
  judge?: string | undefined;
  timing?: Partial<Timing> | undefined;
}

const TIMING: Timing = {
  line: 4000,
  call: 25_000,
  secret: 10_000,
  question: 20_000,
  ballot: 30_000,
  debate: 180_000,
};
const A_DAY = 24 * 60 * 60 * 1000;

const duration = z.number().check(z.gte(0), z.lte(A_DAY));
export const timingSchema = z.strictObject({
  line: duration,
  call: duration,
  secret: duration,
  question: duration,
  ballot: duration,
  debate: duration,
});

export const isClock = (clock: unknown): boolean =>
  (['now', 'setTimeout', 'clearTimeout'] as const).every(
    (name) => typeof (clock as Partial<Clock> | null)?.[name] === 'function',
  );

const optionsSchema = z.strictObject({
  seed: z.optional(z.int()),
  bots: z.optional(z.array(z.string())),
  judge: z.optional(z.string()),
  timing: z.optional(z.partial(timingSchema)),
  clock: z.optional(z.custom(isClock)),
  engine: z.optional(z.unknown()),
  inspect: z.optional(z.unknown()),
});

/** Throws for a card in play that would keep everyone waiting only when its holder has a choice. */
export function checkPlayable(game: Game): void {
  const { listeners, rulebook } = presentOf(game).state.table;
  const words = wordsOf(game);
  for (const { id, secretQuestions: [question] = [], asksInSecretAfter = {} } of listeners.values()) {
    if (
      question !== undefined &&
      Object.keys(asksInSecretAfter).every((prompt) => prompt === `${id}.wake` && rulebook.cards.has(id))
    )
      throw new GameError('invalid-setup', roomText(words.pack).uncovered(words.label(id), question), {
        card: id,
      });
  }
}

function dealtAfresh(setup: SetupInput, { createGame, deal }: Engine, seed: number): SetupInput {
  try {
    const cards = deal(fieldOf(setup, 'players'), fieldOf(setup, 'deck'), seed);
    return { ...withoutFields(setup, 'known', 'spareCards'), ...cards };
  } catch (error) {
    // `deal` refuses only in English. A game says the same in the set-up's language.
    createGame(setup);
    throw error;
  }
}

/** The set-up with a card in every hand. Those that it names stay where they are. */
function dealt(setup: SetupInput, engine: Engine, seed: number): SetupInput {
  const isGiven = (field: 'known' | 'spareCards') => Object.keys(fieldOf(setup, field) ?? {}).length > 0;
  if (!isGiven('known') && !isGiven('spareCards')) return dealtAfresh(setup, engine, seed);
  const { players, unplacedCards } = engine.createGame(setup).view();
  const cards = randomFor(seed, 'deal').shuffle(unplacedCards);
  const known = players.map(({ name, card }) => [name, card ?? cards.pop()]);
  return withField(setup, 'known', known);
}

/** Checks a room's options, and deals. Throws `invalid-setup`. */
export function seatRoom(
  setup: SetupInput,
  options: RoomOptions,
  engine: Engine,
  clock: Clock,
): { fixtures: Fixtures; play: Play } {
  const [issue] = optionsSchema.safeParse(options).error?.issues ?? [];
  if (issue) {
    const place = [...issue.path, ...(issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [])];
    const text = roomText({ locale: matchLocale(fieldOf(setup, 'locale'), BUILT_IN) ?? 'en' });
    throw new GameError('invalid-setup', text.badOption(excerpt(place.join('.'))));
  }
  const { seed = randomSeed(), bots = [], judge } = options;
  const game = engine.createGame(dealt(setup, engine, seed), { now: () => clock.now() });
  checkPlayable(game);

  const { players } = game.setup;
  const text = roomText(wordsOf(game).pack);
  const idOf = (option: string, seat: string) => {
    const player =
      players.find(({ id }) => id === seat) ?? players.find(({ name }) => nameKey(name) === nameKey(seat));
    if (player) return player.id;
    throw new GameError('invalid-setup', text.unknownSeat(option, excerpt(seat)), { playerId: seat });
  };
  const botIds = bots.map((seat) => idOf('bots', seat));
  const given = Object.entries(options.timing ?? {}).filter(([, time]) => time !== undefined);
  return {
    fixtures: {
      engine,
      game,
      clock,
      seed,
      timing: { ...TIMING, ...Object.fromEntries(given) },
      judge: judge === undefined ? null : idOf('judge', judge),
    },
    play: {
      step: null,
      steps: 0,
      bots: players.flatMap(({ id }) => (botIds.includes(id) ? [id] : [])),
      polls: [],
      turn: 0,
      lastActed: 0,
      isPaused: false,
      stillSince: 0,
    },
  };
}
