import { createRandom } from '../../core/base/random.js';
import type { Answer } from '../../core/prompts/prompt.js';
import type { Setup, SetupInput } from '../../core/setup/setup.js';
import type { Engine } from '../../game/create-engine.js';
import type { Game, Result } from '../../game/game.js';
import { dealTheRest, trueCards } from '../true-cards.js';

export type PathEngine = Pick<Engine, 'createGame' | 'restoreGame' | 'listeners' | 'machines'>;

/** A set-up with its cards dealt. As in a script, each player's id is his name. */
export interface DealtSetup {
  readonly setup: Omit<Setup, 'players'> & { readonly players: readonly string[] };
  readonly dealt: ReadonlyMap<string, string>;
}

export type Dealer = (seed: number, isKnown: boolean) => DealtSetup;

/** Returns a function that deals a set-up by a seed. The moderator knows every card, or only those of the set-up. */
export function dealerFor(engine: PathEngine, input: SetupInput): Dealer {
  const checked = engine.createGame(input).setup;
  const setup = { ...checked, players: checked.players.map(({ name }) => name) };
  const game = engine.createGame(setup);
  return (seed, isKnown) => {
    const hidden = { setup, dealt: dealTheRest(game, createRandom(seed)) };
    return isKnown ? withCardsKnown(hidden) : hidden;
  };
}

export const withCardsKnown = ({ setup, dealt }: DealtSetup): DealtSetup => ({
  setup: { ...setup, known: [...dealt] },
  dealt,
});

export const isAllKnown = ({ setup, dealt }: DealtSetup): boolean => setup.known.length === dealt.size;

/** Returns two deals: one that the moderator finds out as he goes, and one that he knows from the start. */
export function twoDeals(deal: Dealer): DealtSetup[] {
  const hidden = deal(1, false);
  return isAllKnown(hidden) ? [hidden] : [hidden, deal(2, true)];
}

/** Takes the result of an answer or a move that the game allows. Only a listener that throws can make it fail. */
export function expectOk(result: Result): void {
  if (!result.ok) throw result.error;
}

/** Returns the answer to a prompt that leaves the table no choice. */
export const forcedAnswer = ({ prompt }: Game, { dealt }: DealtSetup): Answer | undefined =>
  prompt.kind === 'confirm' ? true : trueCards(prompt, dealt);

/** Returns how many prompts a night or a day may have before it counts as endless. */
export const mostPrompts = ({ dealt }: DealtSetup): number => 300 + 10 * dealt.size;
