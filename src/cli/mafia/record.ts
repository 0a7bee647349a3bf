import { closeSync, openSync, writeFileSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { messageOf } from '../../core/errors.js';
import type { MafiaGame } from '../../mafia/game.js';
import { Failure } from '../failure.js';
import { cliText } from '../language.js';
import { isOwnOutput } from '../own-output.js';

/** Fails if the file holds anything but an earlier recording. Opening it reports any other trouble. */
export async function checkRecordingFile(file: string): Promise<void> {
  const isForeign = await stat(file)
    .then(async (found) => found.isFile() && !(await isOwnOutput(file, '{"seq":')))
    .catch(() => false);
  if (isForeign) throw new Failure(cliText.notOurs(file, 'werewolves mafia'));
}

/** Writes each event as it happens, and stops the game if it can’t. The function returned closes the file, and throws if so. */
export function recordTo(file: string, game: MafiaGame): () => void {
  const failure = (error: unknown) => new Failure(cliText.unwritable(file, messageOf(error)));
  let descriptor: number;
  let failed: Failure | undefined;
  try {
    descriptor = openSync(file, 'w');
  } catch (error) {
    throw failure(error);
  }
  const unsubscribe = game.subscribe('observer', (event) => {
    try {
      writeFileSync(descriptor, `${JSON.stringify(event)}\n`);
    } catch (error) {
      failed = failure(error);
      unsubscribe();
      game.stop();
    }
  });
  return () => {
    closeSync(descriptor);
    if (failed) throw failed;
  };
}
