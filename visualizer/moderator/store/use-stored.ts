import { useRef, useState } from 'react';
import type * as z from 'zod/mini';
import { parsed, read, write } from './storage.js';

export type Change<Value> = (fields: Partial<Value>) => void;

/** State that outlives a reload, where the browser lets it. */
export function useStored<Value extends { version: number }>(
  key: string,
  schema: z.ZodMiniType<Value>,
  fallback: () => Value,
): [Value, Change<Value>] {
  const [value, setValue] = useState(() => parsed(read(key), schema) ?? fallback());
  const latest = useRef(value);
  const change: Change<Value> = (fields) => {
    latest.current = { ...latest.current, ...fields };
    write(key, JSON.stringify(latest.current));
    setValue(latest.current);
  };
  return [value, change];
}
