import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { parse } from 'yaml';
import { messageOf } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { Failure } from './failure.js';
import { cliText } from './language.js';

async function readBytes(file: string): Promise<Buffer> {
  // Reads one byte past the limit and no further, since a pipe has no size to ask for.
  const bytes = await buffer(createReadStream(file, { end: LIMITS.fileBytes })).catch(
    (error: NodeJS.ErrnoException) => {
      throw new Failure(
        error.code === 'ENOENT' ? cliText.noSuchFile(file) : cliText.unreadable(file, error.message),
      );
    },
  );
  if (bytes.length > LIMITS.fileBytes) throw new Failure(cliText.tooLarge(file, LIMITS.fileBytes / 2 ** 20));
  return bytes;
}

export async function readText(file: string): Promise<string> {
  const bytes = await readBytes(file);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Failure(cliText.notUtf8(file));
  }
}

/** Reads YAML or JSON. Every value stays a string, so that players called No and 007 keep their names. */
export async function readSetup(file: string): Promise<unknown> {
  const text = await readText(file);
  try {
    return parse(text, { schema: 'failsafe', customTags: ['null'], logLevel: 'error' });
  } catch (error) {
    throw new Failure(cliText.malformed(file, messageOf(error)));
  }
}
