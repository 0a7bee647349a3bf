import { gainTitle, loseTitle } from '../../src/core/drafts.js';
import type { Draft } from '../../src/core/entries.js';
import { isPresent, titleHolders } from '../../src/core/players.js';
import type { Question } from '../../src/core/question.js';
import { pickPlayers } from '../../src/core/questions.js';
import type { Scene } from '../../src/core/scene.js';
import type { Facts, Player } from '../../src/core/state.js';
import { apply, ask, branch } from '../../src/core/steps.js';
import { isDecided } from '../../src/core/victory.js';
import type { Flow } from './flow.js';

/** The title's holder, if he is alive and in the room. */
export const inOffice = (facts: Facts, title: string): Player[] =>
  titleHolders(facts, title).filter(isPresent);

/** Takes a title from its holder, and gives it to an heir if there is one. */
export const handOn = (game: Facts, title: string, heirs: readonly Player[]): Draft[] => [
  ...titleHolders(game, title).flatMap((holder) => loseTitle(holder, title)),
  ...heirs.map((heir) => gainTitle(heir, title)),
];

export const holderIsDead =
  (title: string) =>
  ({ game }: Scene): boolean =>
    titleHolders(game, title).some((holder) => !holder.alive);

/** The parts with which a dead holder names an heir, under the question `<title>.successor`. */
export function succession(title: string) {
  const question: Question = pickPlayers({
    min: 1,
    max: 1,
    public: true,
    by: ({ game }) => titleHolders(game, title),
    spoken: (table) => ({ players: titleHolders(table, title) }),
    outcome: ({ game }, heirs) => handOn(game, title, heirs),
  });
  const flow: Flow = {
    when: holderIsDead(title),
    initial: 'mayNameHeir',
    states: {
      mayNameHeir: branch('gameIsDecided', 'titleEnds', 'successor'),
      successor: ask(`${title}.successor`, 'done'),
      titleEnds: apply('endTitle', 'done'),
    },
  };
  return {
    question,
    flow,
    guards: { gameIsDecided: ({ game }: Scene) => isDecided(game) },
    effects: { endTitle: ({ game }: Scene) => handOn(game, title, []) },
  };
}
