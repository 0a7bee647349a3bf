import { restoreGame, type Answer, type Game, type Prompt } from 'werewolves-engine';

/** A copy to try things on, which nobody stores. */
export const copyOf = (game: Game): Game => restoreGame(game.save());

/** A copy of the game as it stood before `history[index]`. */
export function gameBefore(game: Game, index: number): Game {
  const copy = copyOf(game);
  copy.undo(game.history.length - index);
  return copy;
}

/** The prompt of each history entry. The list ends early where an old save no longer fits today's rules. */
export function promptsAsked(game: Game): Prompt[] {
  const copy = gameBefore(game, 0);
  const prompts: Prompt[] = [];
  for (const {
    id,
    kind,
    about: [player = ''],
    value,
  } of game.history) {
    const { prompt } = copy;
    if (kind === 'remove') copy.remove(player);
    else if (kind === 'rename') copy.rename(player, value as string);
    else if (id !== prompt.id || !copy.answer(value as Answer).ok) break;
    prompts.push(prompt);
  }
  return prompts;
}
