import { constants } from 'node:fs';
import { access, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { messageOf } from '../../core/errors.js';
import type { Script } from '../../testing/script.js';
import { Failure } from '../failure.js';
import { cliText } from '../language.js';
import { isOwnOutput } from '../own-output.js';

// A script has no field for its origin, so the title says it.
const MARK = 'werewolves paths';
const LINE_START = `{"title":"${MARK} `;

const unwritable = (file: string) => (error: unknown) => {
  throw error instanceof Failure ? error : new Failure(cliText.unwritable(file, messageOf(error)));
};

async function checkFree(file: string): Promise<void> {
  await access(dirname(file), constants.W_OK);
  const found = await stat(file).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
  });
  if (found && !(found.isFile() && (await isOwnOutput(file, LINE_START))))
    throw new Failure(cliText.notOurs(file, MARK));
}

/** Fails unless the file is new, empty or an earlier output of this command. */
export const checkOutFile = (file: string): Promise<void> => checkFree(file).catch(unwritable(file));

export async function writeScripts(file: string, scripts: readonly Script[]): Promise<void> {
  const lines = scripts.map(
    ({ title, ...script }, place) =>
      `${JSON.stringify({ title: `${MARK} ${place + 1}: ${title}`, ...script })}\n`,
  );
  // The search may have taken minutes.
  await checkOutFile(file);
  await writeFileAtomic(file, lines.join('')).catch(unwritable(file));
}
