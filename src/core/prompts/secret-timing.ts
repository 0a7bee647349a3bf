import type { Facts } from '../listeners/contract.js';
import type { Prompt } from './prompt.js';

/** True if, for all that the table knows, a secret question may follow this prompt. */
export const mayLeadToSecret = (table: Facts, prompt: Prompt): boolean =>
  [...table.listeners.values()].some((listener) => listener.asksInSecretAfter?.[prompt.id]?.(table));
