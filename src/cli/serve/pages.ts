import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { RequestHandler } from 'express';
import { pageWithEngine } from '../../designer/page-with-engine.js';
import { express } from '../../server/bundled/web.js';
import { designText } from '../language.js';
import { buildEngine } from '../load-engine.js';

// This build has none of the moderator's pages, nor his offline worker, which would put its own page at `/`.
const APP = fileURLToPath(new URL('../../../players', import.meta.url));
const PAGE = join(APP, 'player/index.html');

/** Serves the players' page, with a designer's cards if there is an `engine`. */
export async function playerPages(engine: string | undefined): Promise<RequestHandler[]> {
  const build = engine === undefined ? undefined : await buildEngine(engine);
  if (!existsSync(PAGE)) {
    // A chat bot needs no page.
    console.error(designText.app.notBuilt(APP));
    return [];
  }
  const files = express.static(APP, { index: false, redirect: false });
  const router = express
    .Router()
    .get('/', async (_, response) => {
      const html = await readFile(PAGE, 'utf8');
      response
        .set('cache-control', 'no-cache')
        .send(build ? pageWithEngine(html, { engine: build.entry, heading: designText.app.mistake }) : html);
    })
    .use((request, response, next) => {
      const own = build?.files.get(request.path.slice(1));
      if (own !== undefined) response.type(extname(request.path)).send(own);
      else void files(request, response, next);
    });
  return [router];
}
