import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { digest } from '../../designer/build-for-browser.js';
import { Failure } from '../failure.js';
import { designText } from '../language.js';
import { buildEngine } from '../load-engine.js';
import { unwritable } from '../out-file.js';
import { builtApp, pagesWithEngine, pathsIn } from './built-app.js';

type Files = Map<string, string | Buffer>;

/** Lists what was written, a path a line. It marks an earlier output, and only what it lists is removed. */
const LIST = 'werewolves-app.txt';

/** The service worker, made to keep these files for use offline. */
function workerFor(files: Files): string {
  const kept = [...files]
    .filter(([path]) => !/^(sw|workbox-\w+)\.js$|\.md$/.test(path))
    .map(([url, content]) => ({ url, revision: digest(content) }));
  return String(files.get('sw.js')).replace(/(?<=precacheAndRoute\()\[.*?\]/s, () => JSON.stringify(kept));
}

async function appFiles(engine: string | undefined): Promise<Files> {
  const app = builtApp();
  const files: Files = new Map(pathsIn(app).map((path) => [path, readFileSync(join(app, path))]));
  if (engine === undefined) return files;
  const build = await buildEngine(engine);
  for (const [path, text] of [...build.files, ...pagesWithEngine({ engine: build.entry })])
    files.set(path, text);
  return files.set('sw.js', workerFor(files));
}

function removeEarlierOutput(folder: string): void {
  if (readdirSync(folder).length === 0) return;
  if (!existsSync(join(folder, LIST))) throw new Failure(designText.app.notOurFolder(folder));
  const listed = readFileSync(join(folder, LIST), 'utf8').split(/\r?\n/);
  for (const path of pathsIn(folder).filter((each) => listed.includes(each))) {
    rmSync(join(folder, path));
    const parent = dirname(join(folder, path));
    if (readdirSync(parent).length === 0) rmdirSync(parent);
  }
}

/** Writes the web app as static files, with a designer's cards if there is an `engine`. */
export async function writeApp(folder: string, engine: string | undefined): Promise<void> {
  const files = await appFiles(engine);
  try {
    mkdirSync(folder, { recursive: true });
    removeEarlierOutput(folder);
    // The list comes first, so that a write that is cut short can be done again.
    for (const [path, content] of [[LIST, [...files.keys()].join('\n')] as const, ...files]) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
  } catch (error) {
    throw error instanceof Failure ? error : unwritable(folder, error);
  }
  console.log(designText.app.written(folder));
}
