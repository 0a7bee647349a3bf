import { catalogue } from '../../index.js';

const cards = new Map(catalogue().cards.map((card) => [card.id, card]));

export const isWerewolfCard = (card: string): boolean => cards.get(card)?.werewolf === true;

/** Whom a card's holder wins with, as dealt. */
export const sideOfCard = (card: string): string | undefined => cards.get(card)?.side;
