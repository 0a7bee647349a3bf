import { GameError } from '../core/errors.js';
import type { Engine } from '../engine.js';
import type { Game } from '../game.js';
import { Failure } from './failure.js';
import { cliText } from './language.js';
import { parsed, readText } from './read-file.js';

/** The engine's refusal of what a file holds, with the file's name. Any other error stays as it is. */
export const refusalOf = (file: string, error: unknown): unknown =>
  error instanceof GameError ? new Failure(cliText.inFile(file, error.message)) : error;

/** A saved game, and the text that it was read from. */
export interface OpenedSave {
  readonly file: string;
  readonly text: string;
  readonly game: Game;
}

/** Opens a save, and leaves the file as it is. */
export async function readSave(engine: Engine, file: string): Promise<OpenedSave> {
  const text = await readText(file);
  const save: unknown = parsed(file, () => JSON.parse(text));
  try {
    return { file, text, game: engine.restoreGame(save) };
  } catch (error) {
    throw refusalOf(file, error);
  }
}
