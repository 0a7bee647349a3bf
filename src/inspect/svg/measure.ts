import type { Line } from '../labels.js';
import type { Box } from '../outline.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** In pixels. All text is monospaced, so its width is known without a font. */
export const TITLE = { size: 14, height: 20 };
export const LINE = { size: 12, height: 16 };
export const PADDING = { x: 14, y: 8 };
export const LABEL_PADDING = { x: 5, y: 2 };
export const ROW = { height: 26, gap: 5, number: 30 };

const LETTER_WIDTH = 0.61;
const ROWS_IN_A_COLUMN = 8;
const MOST_COLUMNS = 4;

const widthOf = (texts: readonly string[], size: number) =>
  Math.ceil(Math.max(0, ...texts.map((text) => text.length)) * size * LETTER_WIDTH);

const sizeOfLines = (lines: readonly Line[]): Size => ({
  width: widthOf(
    lines.map((line) => line.text),
    LINE.size,
  ),
  height: lines.length * LINE.height,
});

export function sizeOfLabel(lines: readonly Line[]): Size {
  const { width, height } = sizeOfLines(lines);
  return { width: width + 2 * LABEL_PADDING.x, height: height + 2 * LABEL_PADDING.y };
}

export function sizeOfHeading({ title, lines }: Box): Size {
  const { width, height } = sizeOfLines(lines);
  return { width: Math.max(width, widthOf([title], TITLE.size)), height: TITLE.height + height };
}

/** How a hub's listeners fill its columns, from top to bottom and then from left to right. */
export function gridOf(hub: Box): { columns: number; rows: number; cellWidth: number } {
  const columns = Math.min(MOST_COLUMNS, Math.ceil(hub.children.length / ROWS_IN_A_COLUMN));
  if (columns === 0) return { columns, rows: 0, cellWidth: 0 };
  const names = hub.children.map((listener) => listener.title);
  const widest = ROW.number + widthOf(names, LINE.size) + PADDING.x;
  return {
    columns,
    rows: Math.ceil(names.length / columns),
    cellWidth: Math.max(widest, Math.ceil(sizeOfHeading(hub).width / columns)),
  };
}

export function sizeOfBox(box: Box): Size {
  const heading = sizeOfHeading(box);
  const { columns, rows, cellWidth } = gridOf(box);
  return {
    width: Math.max(heading.width, columns * (cellWidth + ROW.gap) - ROW.gap) + 2 * PADDING.x,
    height: heading.height + rows * (ROW.height + ROW.gap) + (rows > 0 ? ROW.gap : 0) + 2 * PADDING.y,
  };
}
