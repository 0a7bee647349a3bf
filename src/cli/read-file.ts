import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { GameError, messageOf } from '../core/base/errors.js';
import { LIMITS } from '../core/base/limits.js';
import { parseDocuments } from '../testing/parse-documents.js';
import { Failure } from './failure.js';
import { cliText } from './language.js';
import { toolLocale } from './system-locale.js';

const MEGABYTE = 2 ** 20;
// Far more than 200 players need, and little enough for the YAML parser to be quick.
const SETUP_BYTES = MEGABYTE;

async function readBytes(file: string, limit: number): Promise<Buffer> {
  // Reads one byte past the limit and no further, since a pipe has no size to ask for.
  const bytes = await buffer(createReadStream(file, { end: limit })).catch((error: NodeJS.ErrnoException) => {
    throw new Failure(
      error.code === 'ENOENT' ? cliText.noSuchFile(file) : cliText.unreadable(file, error.message),
    );
  });
  if (bytes.length > limit) throw new Failure(cliText.tooLarge(file, limit / MEGABYTE));
  return bytes;
}

/** A file that may be cut off may end in the middle of a character. */
export async function readText(
  file: string,
  { limit = LIMITS.fileBytes as number, mayBeCutOff = false } = {},
): Promise<string> {
  const bytes = await readBytes(file, limit);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: mayBeCutOff });
  } catch {
    throw new Failure(cliText.notUtf8(file));
  }
}

/** The engine's refusal of what a file holds, with the file's name. Any other error stays as it is. */
export const namingFile = (file: string, error: unknown): unknown =>
  error instanceof GameError ? new Failure(cliText.inFile(file, error.message)) : error;

/** Runs a parser, and names the place if it throws. */
export function parsed<Value>(place: string, parse: () => Value): Value {
  try {
    return parse();
  } catch (error) {
    throw new Failure(cliText.malformed(place, messageOf(error).trimEnd()));
  }
}

/** Reads one set-up, as YAML or JSON. The engine checks it. */
export async function readSetup(file: string): Promise<unknown> {
  const text = await readText(file, { limit: SETUP_BYTES });
  const documents = parsed(file, () => parseDocuments(text, toolLocale));
  if (documents.length > 1) throw new Failure(cliText.severalSetups(file));
  return documents[0];
}
