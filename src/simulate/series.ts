import * as z from 'zod/mini';
import { GameError } from '../core/errors.js';
import { looseKey } from '../core/names.js';
import type { Setup, SetupInput } from '../core/setup.js';
import { createGame, deal } from '../index.js';

const DEALT_FIELDS = ['known', 'spareCards'].map(looseKey);

/** Someone dies in nearly every turn, so a game that lasts this long is going nowhere. */
export const stalemateAfter = ({ players }: Setup): number => 2 * players.length;

/** Checks a set-up, leaving aside who holds what: every game of a series is dealt afresh. */
export function checkTable(input: SetupInput): Setup {
  if (!z.core.util.isPlainObject(input)) return createGame(input).setup;
  const fields = Object.entries(input).filter(([key]) => !DEALT_FIELDS.includes(looseKey(key)));
  const table = Object.fromEntries(fields) as unknown as SetupInput;
  try {
    return createGame(table).setup;
  } catch (error) {
    if (!(error instanceof GameError) || error.context.field !== 'spareCards') throw error;
    const field = (name: string) => fields.find(([key]) => looseKey(key) === name)?.[1] as never;
    return createGame({ ...table, ...deal(field('players'), field('deck'), 0) }).setup;
  }
}
