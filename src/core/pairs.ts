import * as z from 'zod/mini';

/** The schema of a map, read as pairs, since a zod record drops a player called `__proto__`. */
export const pairs = <Value extends z.ZodMiniType>(value: Value) =>
  z.pipe(
    z.transform((given: unknown) => (z.core.util.isPlainObject(given) ? Object.entries(given) : given)),
    z.array(z.tuple([z.string(), value])),
  );
