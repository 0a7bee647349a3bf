import type { Game, HistoryEntry } from 'werewolves-engine';
import type { Words } from '../text/words.js';

export const nameIn = (game: Game, id: string): string =>
  game.setup.players.find((player) => player.id === id)?.name ?? id;

/** What the empty answer means. */
export function emptyAnswer({ id, kind }: Pick<HistoryEntry, 'id' | 'kind'>, { text }: Words): string {
  if (id === 'vote') return text.play.tie;
  return kind === 'players' ? text.play.nobody : text.play.none;
}

export function answerText(entry: HistoryEntry, game: Game, words: Words): string {
  const { kind, value, about } = entry;
  const name = (id: string) => nameIn(game, id);
  if (typeof value === 'string') return value;
  if (value === true) return words.list(about.map(name));
  if (kind === 'cards')
    return words.list(Object.entries(value).map(([id, card]) => `${name(id)} (${words.label(card)})`));
  const picks = Object.values(value);
  return words.list(picks.map(kind === 'players' ? name : words.label)) || emptyAnswer(entry, words);
}
