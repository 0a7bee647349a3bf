import { useWords } from '../text/words.js';
import { CardIcon } from './icons.js';
import { countsOf } from './lists.js';

/** A deck at a glance. */
export function CardCounts({ deck }: { deck: Readonly<Record<string, number>> }) {
  const { label } = useWords();
  return (
    <span className="tags">
      {Object.entries(deck).map(([card, count]) => (
        <span key={card} className="tag">
          <CardIcon card={card} />
          {label(card)}
          {count > 1 && <b> ×{count}</b>}{' '}
        </span>
      ))}
    </span>
  );
}

/** The dealt cards whose holders the moderator doesn't know. */
export function Unplaced({ cards }: { cards: readonly string[] }) {
  const { text } = useWords();
  if (cards.length === 0) return null;
  return (
    <section>
      <h3>{text.table.unplaced}</h3>
      <CardCounts deck={countsOf(cards)} />
    </section>
  );
}
