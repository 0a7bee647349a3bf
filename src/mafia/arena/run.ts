import { localeIn } from '../options.js';
import { fieldsOf, isObject, refusal } from './fields.js';
import { Folder, lockFolder } from './folder.js';
import { writePages } from './page/pages.js';
import { identityOf, planOf } from './plan.js';
import { arenaText } from './text.js';
import { Tournament } from './tournament.js';
import type { ArenaOptions, ArenaResults } from './types.js';

const OPTIONS = {
  out: ['dir', 'outDir'],
  modulesFrom: [],
  signal: [],
  locale: [],
  onProgress: [],
  onError: [],
};

function playUntil(signal: AbortSignal | undefined, tournament: Tournament): Promise<ArenaResults> {
  if (signal?.aborted) tournament.stop();
  signal?.addEventListener('abort', tournament.stop);
  return tournament.play().finally(() => signal?.removeEventListener('abort', tournament.stop));
}

/** `runArena`, for Node. `onNotice` takes from `onError` the few messages that must not be missed. */
export async function run(
  given: unknown,
  how: ArenaOptions | string = {},
  onNotice?: (message: string) => void,
): Promise<ArenaResults> {
  const locale = localeIn(isObject(how) && how.locale ? how : given);
  const text = arenaText(locale);
  const options = fieldsOf(
    typeof how === 'string' ? { out: how } : how,
    OPTIONS,
    'runArena',
    text,
  ) as ArenaOptions;
  const { out: ownOut, ...arena } = isObject(given) ? given : {};
  const { out = ownOut, modulesFrom = '.', signal, onProgress, onError = console.error } = options;
  if (out !== undefined && (typeof out !== 'string' || out === '')) throw refusal(text.errors.out);

  const plan = await planOf(isObject(given) ? arena : given, locale, modulesFrom);
  const unlock = out === undefined ? undefined : lockFolder(out, locale);
  try {
    const folder = out === undefined ? undefined : new Folder(out, identityOf(plan), locale);
    const host = { folder, text, onProgress, onError, onNotice: onNotice ?? onError };
    const results = await playUntil(signal, new Tournament(plan, host));
    if (folder) {
      folder.writeResults(results);
      writePages(folder, results, localeIn({ locale, ...arena }));
    }
    return results;
  } finally {
    unlock?.();
  }
}
