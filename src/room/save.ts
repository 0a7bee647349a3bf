import * as z from 'zod/mini';
import { GameError } from '../core/base/errors.js';
import type { Save } from '../core/saves/save.js';
import type { Engine } from '../game/create-engine.js';
import { wordsOf } from '../game/names.js';
import { roomText } from '../text/room.js';
import { delayed, STEP_KINDS, type Clock, type Fixtures, type Play, type Timing } from './core/play.js';
import { checkPlayable, isClock, timingSchema } from './options.js';

const SAVE_VERSION = 1;

/** A whole room as plain JSON. It holds every secret. Every later release opens it. */
export interface RoomSave {
  readonly version: number;
  readonly game: Save;
  readonly seed: number;
  readonly timing: Timing;
  readonly judge: string | null;
  /** Its deadlines count from the moment of saving. */
  readonly play: Omit<Play, 'stillSince'>;
}

export function saveRoom(
  { game, seed, timing, judge, clock }: Fixtures,
  { stillSince, ...play }: Play,
): RoomSave {
  const step = delayed(play.step, -(stillSince ?? clock.now()));
  return { version: SAVE_VERSION, game: game.save(), seed, timing, judge, play: { ...play, step } };
}

const versioned = z.object({ version: z.number() });
const roomShaped = z.object({
  version: z.literal(SAVE_VERSION),
  game: z.looseObject({}),
  play: z.looseObject({}),
});

function schemaFor(ids: readonly string[], answers: number) {
  const count = z.int().check(z.nonnegative());
  const seat = z.string().check(z.refine((id) => ids.includes(id)));
  const picks = z.array(z.tuple([seat, z.array(z.string())]));
  const step = z.object({
    number: count,
    kind: z.enum(STEP_KINDS),
    from: count.check(z.lte(answers)),
    endsAt: z.number(),
    round: z.nullable(z.object({ endsAt: z.number(), picks })),
    asked: z.array(seat),
  });
  return z.object({
    seed: z.int(),
    timing: timingSchema,
    judge: z.nullable(seat),
    play: z.object({
      step: z.nullable(step),
      steps: count,
      bots: z.array(seat),
      polls: z.array(z.object({ id: z.string(), turn: count, ballots: picks })),
      turn: count,
      lastActed: count,
      isPaused: z.boolean(),
    }),
  });
}

/** Checks a saved room, and opens its game. Throws `invalid-save`. */
export function openSave(input: unknown, engine: Engine, clock: Clock): { fixtures: Fixtures; play: Play } {
  if (!isClock(clock)) throw new GameError('invalid-setup', roomText().badOption('clock'));
  const version = versioned.safeParse(input).data?.version ?? 0;
  if (version > SAVE_VERSION) throw new GameError('invalid-save', roomText().tooNew(version));
  if (!roomShaped.safeParse(input).success) throw new GameError('invalid-save', roomText().notASave);

  const game = engine.restoreGame((input as RoomSave).game, { now: () => clock.now() });
  const text = roomText(wordsOf(game).pack);
  const { data, error } = schemaFor(
    game.setup.players.map(({ id }) => id),
    game.history.length,
  ).safeParse(input);
  if (!data) throw new GameError('invalid-save', text.damaged(error.issues[0]?.path.join('.') ?? 'play'));
  if (game.view().unplacedCards.length > 0)
    throw new GameError('invalid-save', text.damaged('game.setup.known'));
  checkPlayable(game);
  const { play, ...fixed } = data;
  return { fixtures: { ...fixed, engine, game, clock }, play: { ...play, stillSince: 0 } };
}
