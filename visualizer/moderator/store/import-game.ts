import { GameError, LIMITS, restoreGame } from 'werewolves-engine';
import type { Text } from '../text/words.js';
import { KeptGame } from './kept-game.js';

const MEGABYTE = 1024 * 1024;

export const whyUnreadable = (error: unknown, text: Text): string =>
  error instanceof GameError ? error.message : text.games.notASave;

/** The game in a file, or why it can't be opened. */
export async function importGame(file: File, text: Text): Promise<KeptGame | string> {
  if (file.size > LIMITS.fileBytes) return text.games.tooLarge(LIMITS.fileBytes / MEGABYTE);
  try {
    return KeptGame.keep(restoreGame(JSON.parse(await file.text())));
  } catch (error) {
    return whyUnreadable(error, text);
  }
}
