import { useState, type ReactNode } from 'react';
import type { en } from '../text/en.js';
import { useText } from '../text/index.js';

type Page = keyof typeof en.record.tabs;

/** Pages about a game, one at a time. Only the one on show is built. */
export function Record({ pages }: { pages: Partial<Record<Page, () => ReactNode>> }) {
  const names = useText().record.tabs;
  const ids = Object.keys(pages) as Page[];
  const [shown, setShown] = useState(ids[0] as Page);
  return (
    <section className="record">
      <div className="tabs">
        {ids.map((id) => (
          <button key={id} type="button" aria-pressed={id === shown} onClick={() => setShown(id)}>
            {names[id]}
          </button>
        ))}
      </div>
      <div key={shown} className={`page ${shown}`} role="region" aria-label={names[shown]} tabIndex={0}>
        {pages[shown]?.()}
      </div>
    </section>
  );
}

/** More would slow every step of a long game. */
const MOST_ITEMS = 400;

export function Latest<Item>({
  items,
  children,
}: {
  items: readonly Item[];
  children: (item: Item, place: number) => ReactNode;
}) {
  const text = useText().record;
  const skipped = Math.max(0, items.length - MOST_ITEMS);
  return (
    <ol>
      {skipped > 0 && <li className="quiet">{text.earlier(skipped)}</li>}
      {items.slice(skipped).map((item, place) => children(item, skipped + place))}
    </ol>
  );
}
