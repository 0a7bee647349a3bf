import type { Random } from '../../../core/base/random.js';
import type { Prompt } from '../../../core/prompts/prompt.js';
import { living, playerOf } from '../../../core/rules/players.js';
import type { Game } from '../../../game/game.js';
import { factsOf, trueOffer } from '../../true-cards.js';
import { LEAVING, type Picks } from '../play.js';

type Choosing = Extract<Prompt, { min: number }>;

const MOST_FREE_PICKS = 3;
const CHANCE_OF_ALL = 0.1;
const CHANCE_OF_NOVELTY = 0.6;

/** True if the prompt takes these picks. */
export function fits(game: Game, dealt: ReadonlyMap<string, string>, picks: Picks): boolean {
  const { min, max } = game.prompt as Choosing;
  const offer = trueOffer(game, dealt);
  return picks.length >= min && picks.length <= max && picks.every((pick) => offer.includes(pick));
}

function traitsOfPlayer(game: Game, dealt: ReadonlyMap<string, string>, id: string): string[] {
  const { card, titles, statuses } = playerOf(factsOf(game), id);
  return [card ?? dealt.get(id) ?? '', ...titles, ...statuses.map((status) => status.id)];
}

/** Makes choices for a whole search, and leans towards those that it has made least. */
export class Chooser {
  readonly #times = new Map<string, number>();

  constructor(private readonly random: Random) {}

  /** `soFar` holds the answers of the present phase. */
  choose(
    game: Game,
    dealt: ReadonlyMap<string, string>,
    soFar: ReadonlyMap<string, Picks>,
    chanceToPass: number,
  ): Picks {
    const { random } = this;
    const { id, kind, min, max } = game.prompt as Choosing;
    const offer = random.shuffle(trueOffer(game, dealt));
    if (offer.length === 0 || (min === 0 && random.float() < chanceToPass)) return [];
    const least = Math.min(Math.max(min, 1), max);
    const count =
      random.float() < CHANCE_OF_ALL
        ? max
        : random.int(least, Math.max(least, Math.min(max, MOST_FREE_PICKS)));
    if (random.float() > CHANCE_OF_NOVELTY) return offer.slice(0, count);

    return this.#leastPicked(id, offer, count, (pick) => {
      if (kind === 'options') return [pick];
      const pickedBy = [...soFar].flatMap(([key, picks]) => (picks.includes(pick) ? key : []));
      return [pickedBy.join(), ...traitsOfPlayer(game, dealt, pick)];
    });
  }

  /** Returns one living player, with this probability, and otherwise nobody. */
  chooseLeavers(game: Game, dealt: ReadonlyMap<string, string>, chance: number): Picks {
    if (this.random.float() >= chance) return [];
    const offer = this.random.shuffle(living(factsOf(game)).map(({ id }) => id));
    return this.#leastPicked(LEAVING, offer, 1, (pick) => traitsOfPlayer(game, dealt, pick));
  }

  #leastPicked(
    id: string,
    offer: Picks,
    count: number,
    traitsOf: (pick: string) => readonly string[],
  ): Picks {
    const scored = offer.map((pick) => {
      const traits = traitsOf(pick).map((trait) => `${id} ${trait}`);
      return { pick, traits, times: Math.min(...traits.map((trait) => this.#times.get(trait) ?? 0)) };
    });
    const picked = scored.toSorted((a, b) => a.times - b.times).slice(0, count);
    for (const trait of picked.flatMap(({ traits }) => traits))
      this.#times.set(trait, (this.#times.get(trait) ?? 0) + 1);
    return picked.map(({ pick }) => pick);
  }
}
