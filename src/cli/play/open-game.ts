import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { GameError } from '../../core/base/errors.js';
import { fieldOf, withField } from '../../core/setup/setup-fields.js';
import type { SetupInput } from '../../core/setup/setup.js';
import type { Engine } from '../../game/create-engine.js';
import type { Game } from '../../game/game.js';
import { loadLanguage } from '../../locales/index.js';
import type { Locale } from '../../text/locales.js';
import { EXIT, Failure } from '../failure.js';
import { tableText } from '../language.js';
import { localeHint } from '../locale-hint.js';
import { readSetup, namingFile } from '../read-file.js';
import { readSave, type OpenedSave } from '../read-save.js';
import { loadForTable } from '../terminal-text.js';
import { SAVE_SUFFIX } from './save-file.js';

export interface PlayOptions {
  file?: string | undefined;
  resume?: boolean;
  save?: string;
  locale?: Locale;
  /** Where saves are made and looked for. */
  folder: string;
}

/** What the arguments lead to, before anything is asked. */
export type Opening =
  | { kind: 'saved'; save: OpenedSave; skipped: string[] }
  | { kind: 'ready'; game: Game }
  /** A set-up that waits for its spare cards, which are known only once the cards are dealt. */
  | { kind: 'undealt'; setup: SetupInput }
  | { kind: 'blank' };

const text = tableText.play;
const saveShape = z.object({ log: z.array(z.unknown()), history: z.array(z.unknown()) });

export async function openGame(engine: Engine, options: PlayOptions): Promise<Opening> {
  const { file, resume, save, locale } = options;
  const isNamedSave = resume || file?.endsWith(SAVE_SUFFIX);
  const input = file === undefined || isNamedSave ? undefined : await readSetup(file);
  if (isNamedSave || saveShape.safeParse(input).success) {
    if (save !== undefined || locale) throw new Failure(text.newGameOnly, EXIT.usage);
    if (file === undefined) return latestUnfinished(engine, options.folder);
    return { kind: 'saved', save: await readSave(engine, file), skipped: [] };
  }
  if (save !== undefined && existsSync(save)) throw new Failure(text.taken(save));
  // Its cards may be named in its own language, whichever it is played in.
  await loadLanguage(engine, fieldOf(input, 'locale'));
  await loadForTable(engine, locale ?? fieldOf(input, 'locale'));
  return file === undefined ? { kind: 'blank' } : fromSetup(engine, file, input, locale);
}

async function fromSetup(
  engine: Engine,
  file: string,
  input: unknown,
  locale: Locale | undefined,
): Promise<Opening> {
  const setup =
    locale && z.core.util.isPlainObject(input) ? withField(input, 'locale', locale) : (input as SetupInput);
  try {
    return { kind: 'ready', game: engine.createGame(setup) };
  } catch (error) {
    const lacksSpares =
      error instanceof GameError && error.context.field === 'spareCards' && !fieldOf(setup, 'spareCards');
    if (lacksSpares) return { kind: 'undealt', setup };
    throw (await localeHint(engine, file, input, error)) ?? namingFile(file, error);
  }
}

async function latestUnfinished(engine: Engine, folder: string): Promise<Opening> {
  const files = readdirSync(folder)
    .filter((name) => name.endsWith(SAVE_SUFFIX))
    .map((name) => join(folder, name))
    .map((file) => ({ file, time: statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.time - a.time);
  const refusals: string[] = [];
  for (const { file } of files) {
    try {
      const save = await readSave(engine, file);
      if (save.game.prompt.phase !== 'over')
        return { kind: 'saved', save, skipped: refusals.map(text.skipped) };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      refusals.push(error.message);
    }
  }
  throw new Failure([...refusals, text.nothingToResume].join('\n'));
}
