import type { Game } from '../../game/game.js';

const SETTLING_A_TIE = ['sheriff.tiebreak', 'vote'];

const votesToday = ({ history, prompt }: Game) =>
  history.filter(({ id, turn }) => id === 'vote' && turn === prompt.turn);

/** Who was level in the votes whose ballots were counted. A game's history keeps only each outcome. */
export class CountedVotes {
  /** By the turn, and the vote's place in it. */
  readonly #tied = new Map<string, readonly string[]>();

  /** Notes who is level in the vote that the game is at: nobody, if it was not counted. */
  note(game: Game, tied: readonly string[]): void {
    this.#tied.set(`${game.prompt.turn}.${votesToday(game).length}`, tied);
  }

  /** Who was level in the vote that the game's prompt is to settle. */
  tiedAt(game: Game): readonly string[] {
    const votes = votesToday(game);
    const outcome = votes.at(-1)?.value;
    const wasTie = Array.isArray(outcome) && outcome.length === 0;
    if (!wasTie || !SETTLING_A_TIE.includes(game.prompt.id)) return [];
    return this.#tied.get(`${game.prompt.turn}.${votes.length - 1}`) ?? [];
  }
}
