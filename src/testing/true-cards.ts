import type { Random } from '../core/base/random.js';
import type { Facts } from '../core/listeners/contract.js';
import type { PendingQuestion } from '../core/prompts/build-prompt.js';
import { offerOf, type Answer, type Prompt } from '../core/prompts/prompt.js';
import { RELEASED_STEPPING_FORWARD } from '../core/released/stepping-forward.js';
import type { Game } from '../game/game.js';

/** Returns who was dealt what: the cards that the game knows, and a draw for the others. */
export function dealTheRest(game: Game, random: Random): Map<string, string> {
  const dealt = new Map(
    game.log.flatMap((entry) => (entry.type === 'card-learned' ? [[entry.player, entry.card]] : [])),
  );
  const cards = random.shuffle(game.view().unplacedCards);
  for (const { id } of game.setup.players) if (!dealt.has(id)) dealt.set(id, cards.pop() as string);
  return dealt;
}

/** Returns the answer to `identify` or `reveal`, given who was dealt what, and nothing for any other prompt. */
export function trueCards(prompt: Prompt, dealt: ReadonlyMap<string, string>): Answer | undefined {
  if (prompt.kind === 'cards') return Object.fromEntries(prompt.about.map((id) => [id, dealt.get(id) ?? '']));
  if (prompt.kind !== 'players' || prompt.card === undefined) return undefined;
  return prompt.candidates.filter((id) => dealt.get(id) === prompt.card);
}

export const factsOf = (game: Game): Facts => game.actor.getSnapshot().context.state.game;

export const tableFactsOf = (game: Game): Facts => game.actor.getSnapshot().context.state.table;

/** Returns the question behind the present prompt, and the id of the chart that asks it. */
export const askedIn = (game: Game): PendingQuestion =>
  game.actor.getSnapshot().context.asking?.asked as PendingQuestion;

/** Returns the card whose holder may step forward at this question, which offers all who may hold it. */
export const cardSteppingForward = (game: Game, question: string): string | undefined =>
  factsOf(game).rulebook.listeners.find(({ testing }) => testing?.holderStepsForward?.includes(question))
    ?.id ?? RELEASED_STEPPING_FORWARD.get(question);

/** Returns nothing for a prompt that offers no choice, or that never came. */
export const offeredBy = (prompt: Prompt | undefined): readonly string[] =>
  prompt && 'min' in prompt ? offerOf(prompt) : [];

/** Returns what the prompt offers, less what a table with these cards would never answer. */
export function trueOffer(game: Game, dealt: ReadonlyMap<string, string>): readonly string[] {
  const offer = offeredBy(game.prompt);
  const wanted = cardSteppingForward(game, game.prompt.id);
  if (wanted === undefined) return offer;
  const holders = game.view().players.filter(({ id, card }) => (card ?? dealt.get(id)) === wanted);
  return offer.filter((id) => holders.some((holder) => holder.id === id));
}
