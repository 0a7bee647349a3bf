import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { GameError, messageOf } from '../../core/base/errors.js';
import { replaceFile } from '../../files/replace-file.js';
import type { Locale } from '../../text/types.js';
import type { MafiaEvent } from '../core/events.js';
import { readRecording } from '../recording.js';
import { isObject } from './fields.js';
import { lock } from './lock.js';
import { arenaText } from './text.js';

const MANIFEST = 'manifest.json';
const MANIFEST_VERSION = 1;
const GAMES = 'games';
const LOCK = 'werewolves-lock';
const RESULTS = 'results.json';
export const PAGE = 'index.html';

export const recordingName = (index: number): string =>
  `${GAMES}/${String(index + 1).padStart(5, '0')}.jsonl`;

const refusal = (message: string, cause?: unknown) => new GameError('invalid-save', message, {}, { cause });

/** Runs a step on a file, and names that file in its failure. */
function onFile<Value>(file: string, locale: Locale, work: (file: string) => Value): Value {
  try {
    return work(file);
  } catch (error) {
    throw refusal(arenaText(locale).errors.at(file, messageOf(error)), error);
  }
}

/** Keeps other runs out of a folder, which it makes if need be, until the returned function is called. */
export function lockFolder(path: string, locale: Locale): () => void {
  onFile(path, locale, (folder) => mkdirSync(folder, { recursive: true }));
  const unlock = onFile(join(path, LOCK), locale, lock);
  if (!unlock) throw refusal(arenaText(locale).errors.inUse(path));
  return unlock;
}

/** Where an arena or a series keeps its games. Each file is written whole or not at all, so a kill damages none. */
export class Folder {
  /** Makes the folder, unless it holds something else than the games of this `identity`. */
  constructor(
    private readonly path: string,
    identity: Readonly<Record<string, unknown>>,
    private readonly locale: Locale,
  ) {
    const manifest = JSON.stringify({ version: MANIFEST_VERSION, ...identity });
    if (this.#has(MANIFEST)) {
      this.#checkManifest(JSON.parse(manifest) as Record<string, unknown>);
    } else {
      const taken = [GAMES, RESULTS, PAGE].find((name) => this.#has(name));
      if (taken) throw refusal(this.#errors.notOurs(path, taken));
      this.#use('', (folder) => mkdirSync(folder, { recursive: true }));
      this.write(MANIFEST, `${manifest}\n`);
    }
    this.#use(GAMES, (folder) => mkdirSync(folder, { recursive: true }));
  }

  write(name: string, content: string): void {
    this.#use(name, (file) => replaceFile(file, content));
  }

  writeResults(results: unknown): void {
    this.write(RESULTS, `${JSON.stringify(results, null, 2)}\n`);
  }

  /** Notes what is no part of the results, since it differs from run to run. */
  logUnrated(line: string): void {
    this.#use('unrated.log', (file) => appendFileSync(file, `${new Date().toISOString()} ${line}\n`));
  }

  writeGame(index: number, events: readonly MafiaEvent[]): void {
    this.write(recordingName(index), events.map((event) => `${JSON.stringify(event)}\n`).join(''));
  }

  /** The events of a game, if it was played to its end. */
  readGame(name: string): readonly MafiaEvent[] | undefined {
    if (!this.#has(name)) return undefined;
    const { events, complete } = this.#use(name, (file) =>
      readRecording(readFileSync(file, 'utf8'), this.locale),
    );
    return complete ? events : undefined;
  }

  get #errors() {
    return arenaText(this.locale).errors;
  }

  #has(name: string): boolean {
    return existsSync(join(this.path, name));
  }

  #use<Value>(name: string, work: (file: string) => Value): Value {
    return onFile(join(this.path, name), this.locale, work);
  }

  #checkManifest(wanted: Record<string, unknown>): void {
    const found = this.#use(MANIFEST, (file): unknown => JSON.parse(readFileSync(file, 'utf8')));
    if (!isObject(found) || found.kind !== wanted.kind)
      throw refusal(this.#errors.notOurs(this.path, MANIFEST));
    if (found.version !== MANIFEST_VERSION) throw refusal(this.#errors.tooNew(this.path));
    const changed = Object.keys(wanted).filter((field) => !isDeepStrictEqual(found[field], wanted[field]));
    if (changed.length > 0) throw refusal(this.#errors.different(this.path, changed.join(', ')));
  }
}
