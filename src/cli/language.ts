import { localeOf } from '../core/parse-setup.js';
import { cliTable as enTable } from '../text/en/cli-table.js';
import { cli as en } from '../text/en/cli.js';
import { cliTable as frTable } from '../text/fr/cli-table.js';
import { cli as fr } from '../text/fr/cli.js';
import type { Locale } from '../text/types.js';

/** The system's language, for what is not said in a game's own. */
export const systemLocale: Locale = localeOf(new Intl.DateTimeFormat().resolvedOptions()) ?? 'en';

export const cliText = { en, fr }[systemLocale];

/** The strings of `play`, `run` and `log`. */
export const tableText = { en: enTable, fr: frTable }[systemLocale];
