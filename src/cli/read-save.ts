import type { Save } from '../core/saves/save.js';
import type { Engine } from '../game/create-engine.js';
import type { Game } from '../game/game.js';
import { parsed, readText, namingFile } from './read-file.js';
import { loadForTable } from './terminal-text.js';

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
  await loadForTable(engine, (save as Partial<Save> | null)?.setup?.locale);
  try {
    return { file, text, game: engine.restoreGame(save) };
  } catch (error) {
    throw namingFile(file, error);
  }
}
