import {
  createGame,
  deal,
  GameError,
  LIMITS,
  type Catalogue,
  type Locale,
  type Setup,
  type SetupInput,
} from 'werewolves-engine';
import * as z from 'zod/mini';
import { countsOf, sum } from '../parts/lists.js';
import type { Change } from '../store/use-stored.js';
import { suggestionsFor, type Deck } from './suggestions.js';

const ids = z.array(z.string());

export const setupFormSchema = z.object({
  version: z.literal(1),
  /** A seat's key outlasts its name and its place. */
  seats: z.array(z.object({ key: z.int(), name: z.string(), isInGroup: z.boolean() })),
  /** `null` follows the first suggestion, until the moderator has left the list of players. */
  deck: z.nullable(z.record(z.string(), z.int())),
  isDealtByApp: z.boolean(),
  spareCards: ids,
  actorCards: ids,
  events: ids,
  townCrierCards: ids,
  rules: z.record(z.string(), z.union([z.boolean(), z.number(), z.string()])),
});

/** A set-up that is being filled in. */
export type SetupForm = z.infer<typeof setupFormSchema>;

export interface SetupFormProps {
  form: SetupForm;
  onChange: Change<SetupForm>;
}

export const EMPTY_FORM: SetupForm = {
  version: 1,
  seats: [],
  deck: null,
  isDealtByApp: false,
  spareCards: [],
  actorCards: [],
  events: [],
  townCrierCards: [],
  rules: {},
};

export function withNames(seats: SetupForm['seats'], names: readonly string[]): SetupForm['seats'] {
  const firstKey = Math.max(0, ...seats.map(({ key }) => key)) + 1;
  return [...seats, ...names.map((name, place) => ({ key: firstKey + place, name, isInGroup: false }))];
}

export const deckOf = ({ deck, seats }: SetupForm): Deck =>
  deck ?? suggestionsFor(seats.length)[0]?.deck ?? {};

export const missingPlayers = ({ seats }: SetupForm): number => Math.max(0, LIMITS.minPlayers - seats.length);

export const eventCountOf = ({ events, townCrierCards }: SetupForm): number =>
  new Set([...events, ...townCrierCards]).size;

/** What the form's cards ask of the rest of the set-up. */
export function needsOf(form: SetupForm, { cards }: Catalogue) {
  const deck = deckOf(form);
  const inDeck = cards.filter(({ id }) => deck[id]);
  const spareCount = sum(inDeck.map(({ spareCards }) => spareCards));
  return {
    spareCount,
    /** One for each spare card: its id, or nothing while it is not entered. */
    spares: Array.from(
      { length: spareCount },
      (_, place) => inDeck.find(({ id }) => id === form.spareCards[place])?.id,
    ),
    borrowable: cards.filter(({ id, borrowable }) => borrowable && !deck[id]),
    cardThatNeeds: (field: keyof SetupInput) => inDeck.find(({ needs }) => needs === field),
  };
}

/** The cards that the deck lacks for this table. Negative if it has too many. */
export const shortfall = (form: SetupForm, catalogue: Catalogue): number =>
  form.seats.length + needsOf(form, catalogue).spareCount - sum(Object.values(deckOf(form)));

/** The deck with this many of a card. If it fitted the table, or had no plain villager left to give up, they come or go to make it fit. */
export function deckWith(form: SetupForm, card: string, count: number, catalogue: Catalogue): Deck {
  const deck = { ...deckOf(form), [card]: count };
  const plain = catalogue.cards.find(({ copies, werewolf }) => copies === 'any' && !werewolf)?.id ?? card;
  const lacking = shortfall(form, catalogue);
  if (card !== plain && (lacking === 0 || (lacking < 0 && !deck[plain])))
    deck[plain] = (deck[plain] ?? 0) + shortfall({ ...form, deck }, catalogue);
  return Object.fromEntries(Object.entries(deck).filter(([, copies]) => copies > 0));
}

/** The cards laid out for the Actor, if he is in the deck. */
export function actorCardsOf(form: SetupForm, catalogue: Catalogue): string[] | undefined {
  const { borrowable, cardThatNeeds } = needsOf(form, catalogue);
  return (
    cardThatNeeds('actorCards') && form.actorCards.filter((card) => borrowable.some(({ id }) => id === card))
  );
}

/** Leaves out what was entered for a card that is no longer in the deck. */
export function setupOf(form: SetupForm, catalogue: Catalogue, locale: Locale): SetupInput {
  const { seats, events, townCrierCards, rules } = form;
  const { spares, cardThatNeeds } = needsOf(form, catalogue);
  const setup = {
    players: seats.map(({ name }) => name),
    deck: deckOf(form),
    spareCards: spares.filter((card) => card !== undefined),
    actorCards: actorCardsOf(form, catalogue),
    group: cardThatNeeds('group') && seats.filter(({ isInGroup }) => isInGroup).map(({ name }) => name),
    events,
    townCrierCards,
    rules,
    locale,
  };
  try {
    return form.isDealtByApp ? { ...setup, ...deal(setup.players, setup.deck) } : setup;
  } catch {
    // `createGame` refuses the same table, and says why in the moderator's language.
    return setup;
  }
}

/** Why the engine would refuse this set-up. */
export function troubleIn(setup: SetupInput): GameError | undefined {
  try {
    createGame(setup).actor.stop();
    return undefined;
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
}

/** The same table, deck, events and rules, before a new deal. */
export function rematchOf(setup: Setup): SetupForm {
  return {
    ...EMPTY_FORM,
    seats: setup.players.map(({ name }, key) => ({ key, name, isInGroup: setup.group.includes(name) })),
    deck: countsOf(setup.deck),
    isDealtByApp: setup.known.length === setup.players.length,
    actorCards: [...setup.actorCards],
    events: [...setup.events, ...setup.townCrierCards],
    townCrierCards: [...setup.townCrierCards],
    rules: setup.rules,
  };
}
