import { countOf, distinct } from '../../core/base/lists.js';
import type { Moment } from '../../core/log/time.js';
import type { HistoryEntry } from '../../core/saves/history.js';
import type { Engine } from '../../game/create-engine.js';
import type { Game } from '../../game/game.js';
import type { Locale } from '../../text/locales.js';
import type { Item } from '../screen/list.js';
import type { PlayText } from '../screen/page.js';

/** The engine's words for one game, laid out for the terminal. */
export class Wording {
  constructor(
    private readonly engine: Engine,
    private readonly game: Game,
    private readonly text: PlayText,
  ) {}

  label(id: string): string {
    return this.engine.labelOf(id, this.game.setup.locale);
  }

  name(id: string): string {
    return this.engine.nameOf(id, this.game);
  }

  moment(moment: Moment): string {
    return this.engine.describeMoment(moment, this.game.setup.locale);
  }

  /** Players to pick from. Each one's key is the seat number, so it changes only with the seats. */
  seats(ids: readonly string[], hint?: (id: string) => string | undefined): Item[] {
    const { players } = this.game.view();
    // By the table and not by the list, so that picking a player takes the same keys all game.
    const needsEnter = players.length > 9;
    return players.flatMap(({ id, name, leaving, cause }, seat) => {
      if (!ids.includes(id)) return [];
      const hints = [(leaving || cause === 'left') && this.text.hasLeft, hint?.(id)].flatMap(
        (part) => part || [],
      );
      return [
        {
          id,
          label: name,
          key: String(seat + 1),
          needsEnter,
          hint: listed(hints, this.game.setup.locale) || undefined,
        },
      ];
    });
  }

  /** Such as "Night 1 · Witch (Poison): Bo". */
  answer(entry: HistoryEntry): string {
    const { question, answer } = this.engine.describeAnswer(entry, this.game);
    return `${this.moment(entry)} · ${this.text.pair(question, answer)}`;
  }
}

/** Lists items as briefly as the language allows: "Ann, Bo, Cy", or "小明、小红". */
export const listed = (items: readonly string[], locale: Locale): string =>
  items.length > 1 ? new Intl.ListFormat(locale, { style: 'narrow' }).format(items) : (items[0] ?? '');

/** Such as "Seer, Simple Villager ×3". */
export const withCounts = (names: readonly string[], locale: Locale): string =>
  listed(
    distinct(names).map((name) => (countOf(names, name) > 1 ? `${name} ×${countOf(names, name)}` : name)),
    locale,
  );
