import type { listenerText as en } from '../en/listeners.js';
import type { Translation } from '../types.js';
import { ambiguous } from './ambiguous.js';
import { loners } from './loners.js';
import { newMoon } from './new-moon.js';
import { table } from './table.js';
import { villagers } from './villagers.js';
import { werewolves } from './werewolves.js';

export const listenerText: Translation<typeof en> = {
  ...werewolves,
  ...villagers,
  ...ambiguous,
  ...loners,
  ...table,
  ...newMoon,
};
