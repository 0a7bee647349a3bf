import { excerpt, looseKey } from '../../core/base/typed-text.js';
import { fieldOf } from '../../core/setup/setup-fields.js';
import type { SetupInput } from '../../core/setup/setup.js';
import type { Engine } from '../../game/create-engine.js';
import { loadLanguage } from '../../locales/index.js';
import { chartsInPlay, searchPaths } from '../../testing/paths/find-paths.js';
import { factsOf } from '../../testing/true-cards.js';
import { nameAmong } from '../arguments.js';
import { EXIT, Failure } from '../failure.js';
import { pathsText } from '../language.js';
import { loadEngine } from '../load-engine.js';
import { localeHint } from '../locale-hint.js';
import { printable } from '../printable.js';
import { withProgress } from '../progress.js';
import { readSetup } from '../read-file.js';
import { toolLocale } from '../system-locale.js';
import { JSON_LINES, vitestFormat } from './formats.js';
import { reportOn } from './report.js';
import { checkScriptsFile, writeScripts } from './scripts-file.js';

export interface PathsFlags {
  out: string;
  limit: number;
  format: 'jsonl' | 'vitest';
  through?: string;
  engine?: string;
}

/** Returns the chart that was meant, by its id or by any name of its card. */
function chartMeant(engine: Engine, setup: SetupInput, typed: string): string {
  const charts = chartsInPlay(engine, setup);
  const card = factsOf(engine.createGame(setup)).rulebook.spellings.card.get(looseKey(typed));
  const chart = nameAmong(charts, typed) ?? charts.find((id) => id === card);
  if (chart) return chart;
  throw new Failure(pathsText.noSuchChart(excerpt(typed), charts.join(', ')), EXIT.usage);
}

export async function writePaths(file: string, flags: PathsFlags): Promise<void> {
  const { out, limit } = flags;
  const setup = (await readSetup(file)) as SetupInput;
  const format = flags.format === 'vitest' ? vitestFormat(out, flags.engine) : JSON_LINES;
  await checkScriptsFile(out, format);
  const engine = await loadEngine(flags.engine);
  await loadLanguage(engine, fieldOf(setup, 'locale'));
  const found = await withProgress(pathsText.searching, limit, (onProgress) => {
    const through = flags.through === undefined ? undefined : chartMeant(engine, setup, flags.through);
    return searchPaths(setup, { limit, engine, through }, { locale: toolLocale, onProgress });
  }).catch(async (error: unknown) => {
    throw (await localeHint(engine, file, setup, error)) ?? error;
  });
  // With no script to write, an earlier output is worth more than an empty file.
  const scripts = found.paths.map(({ script }) => script);
  if (scripts.length > 0) await writeScripts(out, scripts, format);
  console.log(reportOn(found, out, limit).map(printable).join('\n'));
  if (found.findings.length > 0) process.exitCode = EXIT.failed;
}
