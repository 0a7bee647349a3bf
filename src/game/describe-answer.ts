import type { Rulebook } from '../core/listeners/contract.js';
import type { Words } from '../core/listeners/words.js';
import { SKIP, type HistoryEntry } from '../core/saves/history.js';
import type { Setup } from '../core/setup/setup.js';
import { describeMoment, nameOf } from './names.js';

/** A history entry, or a prompt with the `value` that might answer it. */
export type Answered = Pick<HistoryEntry, 'id' | 'kind' | 'turn' | 'phase' | 'card' | 'about' | 'value'>;

/** An answer in words, such as `{ question: 'Witch (Poison)', answer: 'Bo' }`. */
export interface DescribedAnswer {
  readonly question: string;
  readonly answer: string;
}

/** The name of the card, event or title whose prompt this is. A phase's own lines have none. */
function ownerOf({ listeners }: Rulebook, id: string, words: Words): string | undefined {
  const [prefix = id] = id.split('.');
  // The prefix comes first, since one listener may ask for several event cards, or for the whole pack.
  if (words.label(prefix) !== prefix) return words.label(prefix);
  const asker = listeners.find(({ questions }) => questions.includes(id));
  return asker && words.label(asker.id);
}

/** Which of its owner's questions this is, where the owner has several. */
function whichOf({ listeners }: Rulebook, id: string, words: Words): string | undefined {
  const [prefix = id] = id.split('.');
  const asker = listeners.find(({ questions }) => questions.includes(id));
  const told = asker?.questions.filter((other) => other.startsWith(`${prefix}.`) && words.line(other)?.story);
  return (
    words.labels.get(`question.${id}`) ??
    words.labels.get(`power.${id}`) ??
    (told && told.length > 1 ? words.label(id) : undefined)
  );
}

function nameQuestion(rulebook: Rulebook, entry: Answered, words: Words): string {
  const owner = ownerOf(rulebook, entry.id, words) ?? describeMoment(entry, words);
  const which = entry.kind === 'confirm' ? undefined : whichOf(rulebook, entry.id, words);
  return which ? words.core.table.withAside(owner, which) : owner;
}

export function describeAnswer(rulebook: Rulebook, entry: Answered, setup: Setup): DescribedAnswer {
  const { id, kind, card, about, value } = entry;
  const words = rulebook.wordsIn(setup.locale);
  const text = words.core.table.answer;
  const name = (player: string) => nameOf(player, { setup });
  const names = (players: readonly string[]) => words.list(players.map(name));
  const picks = value as readonly string[];

  // A vote may be amended into a skipped one, and back.
  switch (id === 'vote' ? (value === SKIP ? 'skip-vote' : 'players') : kind) {
    case 'confirm':
      return { question: nameQuestion(rulebook, entry, words), answer: text.confirmed };
    case 'players':
      if (id === 'vote') return { question: text.vote, answer: names(picks) || text.tie };
      return {
        question: card === undefined ? nameQuestion(rulebook, entry, words) : text.dealtTo(words.label(card)),
        answer: names(picks) || text.nobody,
      };
    case 'options':
      return {
        question: nameQuestion(rulebook, entry, words),
        answer: words.list(picks.map((option) => words.label(option))) || text.none,
      };
    case 'cards':
    case 'fill-in': {
      const seen = Object.entries(value).map(([player, held]) =>
        words.core.table.withAside(name(player), words.label(held)),
      );
      return { question: kind === 'cards' ? text.reveal : text.fillIn, answer: words.list(seen) };
    }
    case 'skip-vote':
      return { question: text.vote, answer: text.skipped };
    case 'remove':
    case 'stay':
      return { question: text[kind as 'remove' | 'stay'], answer: names(about) };
    case 'reseat':
      return { question: text.reseat, answer: names(picks) };
    case 'end':
      return { question: text.end, answer: text.confirmed };
    case 'rename':
      return { question: text.rename, answer: value as string };
  }
}
