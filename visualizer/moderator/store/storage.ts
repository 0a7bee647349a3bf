import type * as z from 'zod/mini';

// A browser that blocks or has filled its store throws, even at the mention of `localStorage`.
type Area = 'localStorage' | 'sessionStorage';

const PREFIX = 'werewolves-engine.';

function attempt<Value>(action: () => Value, failed: Value): Value {
  try {
    return action();
  } catch {
    return failed;
  }
}

export const read = (key: string, area: Area = 'localStorage'): string | null =>
  attempt(() => globalThis[area].getItem(PREFIX + key), null);

/** Says whether the text was stored. */
export const write = (key: string, text: string, area: Area = 'localStorage'): boolean =>
  attempt(() => {
    globalThis[area].setItem(PREFIX + key, text);
    return true;
  }, false);

export const erase = (key: string): void => attempt(() => localStorage.removeItem(PREFIX + key), undefined);

/** What follows `start` in each key that begins with it. */
export const keysUnder = (start: string): string[] =>
  attempt(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length + start.length));

export const parsed = <Value>(text: string | null, schema: z.ZodMiniType<Value>): Value | undefined =>
  attempt(() => schema.safeParse(JSON.parse(text ?? '')).data, undefined);
