import * as z from 'zod/mini';
import { GameError } from '../core/base/errors.js';
import { LIMITS } from '../core/base/limits.js';
import { asWritten, pairs } from '../core/base/pairs.js';
import { excerpt } from '../core/base/typed-text.js';
import type { SetupInput } from '../core/setup/setup.js';
import type { ScriptText } from '../text/scripts.js';
import { DETAILS, type DetailKind } from './details.js';

type Answers = Readonly<Record<string, readonly string[]>>;
type PinnedDetails = Readonly<Partial<Record<DetailKind, Answers>>>;

/** A night with its Dawn, or a day: the answers by question key, and what must come of them. */
export interface ScriptPhase {
  readonly night?: Answers;
  readonly day?: Answers;
  /** Those who are marked as having to leave, before the phase's first prompt is answered. */
  readonly leaving?: readonly string[];
  /** All who die, by name, with their causes. */
  readonly deaths?: Readonly<Record<string, string>>;
  /** The `result` of a prompt; for one that has none, whether it comes. */
  readonly told?: Readonly<Record<string, string | boolean>>;
  /** A question's candidates or options. With none, it must not be asked. */
  readonly offered?: Answers;
  /** Vote weights at the day's first vote. */
  readonly weights?: Readonly<Record<string, number>>;
  /** Finer expectations, as generated scripts have them: who is awake, which prompts come, who holds what. */
  readonly details?: PinnedDetails;
  /** The details that hold only while the engine has to ask for the cards. A run with `known` skips them. */
  readonly detailsIfUnknown?: PinnedDetails;
}

/** What a table did, and what must come of it. */
export interface Script extends Omit<SetupInput, 'players' | 'deck'> {
  readonly title?: string;
  /** Clockwise: each player's name, and the card that he was dealt. */
  readonly seats: readonly (readonly string[])[];
  readonly phases: readonly ScriptPhase[];
  /** A side, or `null` for a game that goes on. */
  readonly winner?: string | null;
}

// YAML leaves it to the writer whether 2 and true are quoted.
const word = z.pipe(z.union([z.string(), z.number(), z.boolean()]), z.transform(String));
const words = z.array(word);
const setupField = z.optional(z.unknown());
const details = z.optional(
  z.strictObject(Object.fromEntries(DETAILS.map((kind) => [kind, z.optional(pairs(words))]))),
);

const phase = z.strictObject({
  night: z.optional(z.nullable(pairs(words))),
  day: z.optional(z.nullable(pairs(words))),
  leaving: z.optional(words),
  deaths: z.optional(pairs(word)),
  told: z.optional(pairs(word)),
  offered: z.optional(pairs(words)),
  weights: z.optional(pairs(word)),
  details,
  detailsIfUnknown: details,
});

const schema = z.strictObject({
  title: z.optional(word),
  seats: z.array(z.tuple([z.string(), z.string()])),
  phases: z.array(phase).check(z.maxLength(LIMITS.history)),
  winner: z.optional(z.nullable(z.string())),
  spareCards: z.nullish(z.array(z.string())),
  known: setupField,
  actorCards: setupField,
  group: setupField,
  events: setupField,
  townCrierCards: setupField,
  rules: setupField,
  locale: setupField,
});

export type ParsedScript = z.infer<typeof schema>;
export type ParsedPhase = z.infer<typeof phase>;

/** Reads a script, or throws `invalid-script`. The set-up fields are left for `createGame` to check. */
export function parseScript(input: unknown, text: ScriptText): ParsedScript {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const { issues } = result.error;
  const stray = issues.find((issue) => issue.code === 'unrecognized_keys');
  const issue = stray ?? issues[0];
  const keys = asWritten(input, issue?.path ?? []);
  const place = [...keys, ...(stray?.keys.slice(0, 1) ?? [])].map(excerpt).join('.');
  // A phase's maps are read as lists too, and take no brackets.
  const field = String(keys[2]);
  const takesAList = field === 'leaving' || keys.length === (field.startsWith('details') ? 5 : 4);
  const lacksBrackets = issue?.code === 'invalid_type' && issue.expected === 'array' && takesAList;
  const describe = stray ? text.unknownField : lacksBrackets ? text.notAList : text.malformed;
  throw new GameError('invalid-script', place ? describe(place) : text.notAScript, { place });
}
