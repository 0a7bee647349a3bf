import { clearLine, createInterface, moveCursor } from 'node:readline';
import colors from 'picocolors';
import type { MafiaGame } from '../../mafia/game.js';

/** Moves the game on at each Enter. The end of the input abandons it. */
export async function stepByEnter(game: MafiaGame, hint: string): Promise<void> {
  const { stdin, stdout } = process;
  const ended = game.run().then(() => ({ done: true }));
  const isTerminal = stdin.isTTY && stdout.isTTY;
  let input = createInterface({ input: stdin });
  let lines = input[Symbol.asyncIterator]();
  // The events so far are printed a moment after they happen.
  await Promise.resolve();
  while (!game.actor.getSnapshot().matches('END')) {
    if (isTerminal) stdout.write(colors.dim(hint));
    if ((await Promise.race([lines.next(), ended])).done) break;
    if (isTerminal) {
      moveCursor(stdout, 0, -1);
      clearLine(stdout, 0);
      // A person in a seat needs the keyboard during the step.
      input.close();
    }
    await game.step();
    if (isTerminal) {
      input = createInterface({ input: stdin });
      lines = input[Symbol.asyncIterator]();
    }
  }
  input.close();
  game.stop();
}
