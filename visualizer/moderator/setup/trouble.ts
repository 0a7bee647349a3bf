import type { GameError } from 'werewolves-engine';
import { countsOf } from '../parts/lists.js';
import type { Words } from '../text/words.js';
import { deckOf, needsOf, shortfall, type SetupForm } from './setup-form.js';

/** Says what is wrong with the form. The engine names the fields of a set-up file, which mean nothing here. */
export function inAppWords(error: GameError, form: SetupForm, { text, catalogue, label }: Words): string {
  const { field } = error.context;
  const deck = deckOf(form);
  const { spares, spareCount } = needsOf(form, catalogue);
  const missing = shortfall(form, catalogue);
  if (field === 'deck' && missing !== 0) return text.cards.wrongSize(form.seats.length, spareCount, missing);
  if (field === 'actorCards' || field === 'group') return text.cards.unfilled[field];
  if (field !== 'spareCards') return error.message;
  const entered = spares.filter((card) => card !== undefined);
  if (entered.length < spareCount) return text.cards.unfilled.spareCards;
  const surplus = Object.entries(countsOf(entered)).find(([card, count]) => count > (deck[card] ?? 0));
  return surplus ? text.cards.spareTwice(label(surplus[0])) : error.message;
}

/** Only a Sheriff names a Town Crier. */
export const hasIdleHand = ({ townCrierCards, rules }: SetupForm): boolean =>
  townCrierCards.length > 0 && rules.sheriff === false;
