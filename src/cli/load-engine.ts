import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Option } from './bundled/commander.js';
import type { BrowserBuild } from '../designer/build-for-browser.js';
import type { Mistake } from '../designer/import-engine.js';
import type { Engine } from '../game/create-engine.js';
import { Failure } from './failure.js';
import { cliText, designText } from './language.js';

/** The flag `--engine FILE`, for a command that can work with cards of one's own. */
export const engineOption = (): Option => new Option('--engine <file>', cliText.engine);

export function describeMistake(file: string, mistake: Mistake): string {
  const text = designText.engine;
  if (mistake.kind === 'broken') return text.broken(file, mistake.cause);
  if (mistake.kind === 'notForBrowsers') return text.notForBrowsers(file, mistake.imported);
  return mistake.kind === 'missing' ? cliText.noSuchFile(file) : text.notAnEngine(file);
}

/** The engine that a module exports by default, or with no file the package's own. */
export async function loadEngine(file: string | undefined): Promise<Engine> {
  if (file === undefined) return import('../index.js');
  if (!existsSync(file)) throw new Failure(cliText.noSuchFile(file));
  const { importEngine } = await import('../designer/import-engine.js');
  const { engine, mistake } = await importEngine(pathToFileURL(file));
  if (mistake) throw new Failure(describeMistake(file, mistake));
  return engine;
}

/** The same module, as files for a browser. */
export async function buildEngine(file: string): Promise<BrowserBuild> {
  const { buildForBrowser } = await import('../designer/build-for-browser.js');
  const build = await buildForBrowser(pathToFileURL(file));
  if (build.mistake) throw new Failure(describeMistake(file, build.mistake));
  return build;
}
