import { GameError } from '../core/base/errors.js';
import { joinSentences } from '../core/listeners/words.js';
import { fieldOf } from '../core/setup/setup-fields.js';
import type { SetupInput } from '../core/setup/setup.js';
import type { Engine } from '../game/create-engine.js';
import { loadLanguage } from '../locales/index.js';
import { PACKS, type Locale } from '../text/locales.js';
import { Failure } from './failure.js';
import { cliText } from './language.js';

function unknownNameIn(engine: Engine, setup: unknown): unknown {
  try {
    engine.createGame(setup as SetupInput).actor.stop();
    return undefined;
  } catch (error) {
    if (error instanceof GameError) return error.context.value;
    throw error;
  }
}

/** The pack that knows names in a set-up which the engine doesn't. The engine keeps the packs that were tried. */
async function packFor(engine: Engine, setup: unknown): Promise<Locale | undefined> {
  let needed: Locale | undefined;
  // The last that helps, since two languages may share the first name.
  for (const locale of PACKS) {
    const before = unknownNameIn(engine, setup);
    if (before === undefined) break;
    await loadLanguage(engine, locale);
    if (unknownNameIn(engine, setup) !== before) needed = locale;
  }
  return needed;
}

/** The refusal of a set-up file, with the `locale` to add, if that is what it lacks. */
export async function localeHint(
  engine: Engine,
  file: string,
  setup: unknown,
  error: unknown,
): Promise<Failure | undefined> {
  const isUnknownName = error instanceof GameError && error.context.value !== undefined;
  if (!isUnknownName || fieldOf(setup, 'locale')) return undefined;
  const needed = await packFor(engine, setup);
  if (!needed) return undefined;
  return new Failure(cliText.inFile(file, joinSentences([error.message, cliText.needsLocale(needed)])));
}
