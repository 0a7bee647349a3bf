import { printable } from '../printable.js';
import { pad, widthOf } from '../screen/measure.js';
import type { Page } from '../screen/page.js';
import type { PlayContext } from './play-context.js';
import { listed, withCounts } from './wording.js';

// One long name shouldn't push every row to the right.
const WIDEST_COLUMN = 22;

/** All that the moderator knows, a row for each seat. */
export function tablePage({ engine, game, screen: { text }, words }: PlayContext): Page {
  const view = game.view();
  const { locale } = game.setup;
  const cells = view.players.map((player, seat) => [
    `${String(seat + 1).padStart(String(view.players.length).length)} ${player.alive ? ' ' : '†'}`,
    printable(player.name),
    player.card === null ? text.table.unknownCard : words.label(player.card),
    listed(engine.describePlayer(player, game), locale),
  ]);
  const widths = [0, 1, 2].map((column) =>
    Math.min(WIDEST_COLUMN, Math.max(...cells.map((row) => widthOf(row[column] ?? '')))),
  );
  const rows = cells.map((row) => row.map((cell, column) => pad(cell, widths[column] ?? 0)).join('  '));
  function summary(heading: string, ids: readonly string[]): string[] {
    const labels = ids.map((id) => words.label(id));
    return labels.length > 0 ? [text.pair(heading, withCounts(labels, locale))] : [];
  }
  return {
    title: `${text.table.title} · ${words.moment(view)}`,
    blocks: [
      { tone: 'secret', text: rows, indent: widths.reduce((sum, width) => sum + width + 2, 0) },
      {
        tone: 'plain',
        indent: 2,
        text: [
          ...summary(text.table.unplaced, view.unplacedCards),
          ...summary(text.table.spare, game.setup.spareCards),
          ...summary(text.table.events, view.activeEvents),
          ...summary(
            text.table.village,
            view.statuses.map((id) => `status.${id}`),
          ),
        ],
      },
    ],
  };
}
