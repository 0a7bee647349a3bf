import { resolve } from 'node:path';
import { messageOf } from '../../core/base/errors.js';
import { proxyAddress } from '../../server/bundled/web.js';
import type { Report } from '../../server/refusal.js';
import { startServer } from '../../server/server.js';
import type { RoomStore } from '../../server/stores/store.js';
import { EXIT, Failure } from '../failure.js';
import { cliText, serveText as text } from '../language.js';
import { cannotListen, type Address } from '../listening.js';
import { loadEngine } from '../load-engine.js';
import { printableLines } from '../printable.js';
import { greeting } from './greeting.js';
import { playerPages } from './pages.js';

export interface ServeFlags extends Address {
  folder: string;
  engine?: string;
  database?: string;
  proxy?: string;
}

const REPEAT_AFTER = 60_000;

/** A failure to connect by any of a name's addresses has no message of its own. */
const causeOf = (error: unknown) => messageOf(error instanceof AggregateError ? error.errors[0] : error);

/** Logs each kind of trouble once a minute, however many rooms meet it. */
function reporter(): Report {
  const recent = new Set<string>();
  return (error) => {
    // The name of a room's file is its code.
    const cause = causeOf(error).replaceAll(/[A-Z]{6}(?=\.jsonl)/g, '…');
    if (recent.has(cause)) return;
    recent.add(cause);
    setTimeout(() => recent.delete(cause), REPEAT_AFTER).unref();
    console.error(printableLines(text.trouble(cause)));
  };
}

function proxiesOf(typed: string | undefined): string[] {
  const proxies = typed?.split(',').map((each) => each.trim()) ?? [];
  try {
    proxyAddress.compile([...proxies]);
    return proxies;
  } catch {
    throw new Failure(text.badProxy(String(typed)), EXIT.usage);
  }
}

async function openDatabase(url: string, report: Report): Promise<RoomStore> {
  // It may hold a password, so no message repeats it.
  if (!/^postgres(ql)?:\/\//.test(url)) throw new Failure(text.badDatabase, EXIT.usage);
  const { openPostgresStore } = await import('../../server/stores/postgres-store.js');
  return openPostgresStore(url, report).catch((error: unknown) => {
    throw new Failure(text.noDatabase(causeOf(error)));
  });
}

async function openFolder(folder: string, fail: (failure: Failure) => void): Promise<RoomStore> {
  const taken = new Failure(text.folderTaken(folder));
  const { openFolderStore } = await import('../../server/stores/folder-store.js');
  return openFolderStore(folder, () => fail(taken)).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ELOCKED' ? taken : new Failure(text.noFolder(folder, error.message));
  });
}

/** Serves rooms until a signal asks it to stop. */
export async function serve(flags: ServeFlags): Promise<void> {
  const { host, port, database } = flags;
  const proxies = proxiesOf(flags.proxy);
  const engine = await loadEngine(flags.engine);
  const pages = await playerPages(flags.engine);
  const folder = resolve(flags.folder);
  const report = reporter();

  let stop: (failure?: Failure) => void;
  const stopped = new Promise<Failure | undefined>((settle) => (stop = settle));
  const store = await (database === undefined
    ? openFolder(folder, (failure) => stop(failure))
    : openDatabase(database.trim(), report));
  // npm passes on a signal that the terminal has sent already, so a second one must do no harm.
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => stop());

  const server = await startServer({ host, port, store, engine, report, pages, proxies }).catch(
    (error: NodeJS.ErrnoException) => {
      if (error.syscall === 'listen' || error.syscall === 'getaddrinfo') throw cannotListen(flags, error);
      throw new Failure(
        database === undefined ? text.noFolder(folder, error.message) : text.noDatabase(causeOf(error)),
      );
    },
  );
  const kept = database === undefined ? text.keptIn(folder) : text.keptInDatabase;
  console.log([greeting(server.reach), printableLines(kept), cliText.listening.howToStop].join('\n'));

  const failure = await stopped;
  await server.close();
  if (failure) throw failure;
}
