import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import sirv from 'sirv';
import { reachOf } from '../../server/addresses.js';
import { cliText, designText } from '../language.js';
import { cannotListen, type Address } from '../listening.js';
import { builtApp } from './built-app.js';
import { followEngine } from './live-files.js';

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
};

/** Serves the built web app until the process ends, with a designer's cards if there is an `engine`. */
export async function serveApp(address: Address, engine?: string): Promise<void> {
  // `dev` looks a file up when it is asked for, so the server outlives a rebuild or an upgrade.
  const serveFile = sirv(builtApp(), { dev: true, etag: true });
  const liveFile = engine === undefined ? undefined : await followEngine(engine);
  const server = createServer((request, response) => {
    // HTTP lets a server ignore a range. The app needs none, and sirv throws on some and misreads others.
    delete request.headers.range;
    try {
      const path = request.url?.split('?')[0]?.slice(1) || 'index.html';
      const live = liveFile?.(path) ?? liveFile?.(`${path}.html`);
      if (live === undefined) return serveFile(request, response);
      const type = `${TYPES[extname(path) || '.html']}; charset=utf-8`;
      response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' }).end(live);
    } catch {
      // No request may end the server.
      response.destroy();
    }
  });
  await once(server.listen(address.port, address.host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw cannotListen(address, error);
  });
  const { local, remote } = reachOf(server.address() as AddressInfo);
  const urls = new Set([local, ...remote]);
  console.log([...Array.from(urls, designText.app.serving), cliText.listening.howToStop].join('\n\n'));
}
