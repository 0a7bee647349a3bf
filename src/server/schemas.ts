import * as z from 'zod/mini';
import { excerpt } from '../core/base/typed-text.js';
import { timingSchema } from '../room/options.js';
import { SHIPPED } from '../text/locales.js';
import type { ClientMessage } from './protocol.js';
import { Refused } from './refusal.js';

const texts = z.array(z.string());
export const localeSchema = z.enum(SHIPPED);
export const someTiming = z.partial(timingSchema);

// Strict, because a game would also take `known` under a loose spelling.
export const setupSchema = z.strictObject({
  deck: z.union([z.string(), texts, z.record(z.string(), z.number())]),
  actorCards: z.optional(texts),
  group: z.optional(texts),
  events: z.optional(texts),
  townCrierCards: z.optional(texts),
  rules: z.optional(z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]))),
  locale: z.optional(localeSchema),
});

export const openRequest = z.object({ name: z.string(), locale: z.optional(localeSchema) });
export const joinRequest = z.object({ name: z.string() });
export const claimRequest = z.object({ seat: z.string() });

export const withId = z.object({ id: z.string().check(z.minLength(1), z.maxLength(64)) });

const command = <const Type extends string, Shape extends z.core.$ZodLooseShape>(
  types: Type[],
  shape: Shape,
) => z.object({ ...shape, ...withId.shape, type: z.literal(types) });

export const clientMessage: z.ZodMiniType<ClientMessage> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('hello'),
    code: z.string(),
    token: z.optional(z.string()),
    locale: z.optional(localeSchema),
  }),
  z.object({ type: z.literal('ping') }),
  command(['leave', 'take-over', 'start', 'pause', 'resume', 'end', 'rematch', 'to-lobby'], {}),
  command(['pick'], { key: z.string(), value: z.union([z.literal(true), texts]) }),
  command(['order'], { seats: texts }),
  command(['configure'], {
    setup: z.optional(setupSchema),
    timing: z.optional(someTiming),
    judge: z.nullish(z.string()),
  }),
  command(['add-bot'], { name: z.optional(z.string()) }),
  command(['remove'], { seat: z.string() }),
  command(['set-bot'], { seat: z.string(), isBot: z.boolean() }),
  command(['grant', 'deny'], { claim: z.string() }),
]);

/** Checks what a client sent. Throws `bad-request`, with the field at fault. */
export function checked<Shape>(schema: z.ZodMiniType<Shape>, input: unknown): Shape {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const place = [
    ...(issue?.path ?? []),
    ...(issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : []),
  ];
  throw new Refused('bad-request', excerpt(place.join('.')));
}
