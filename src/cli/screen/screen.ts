import type { Colors } from 'picocolors/types.js';
import type { Locale } from '../../text/types.js';
import { terminalText } from '../terminal-text.js';
import { LineField } from './line-field.js';
import type { List } from './list.js';
import { clip, widthOf } from './measure.js';
import { drawBody, drawHeader, type Look, type Page, type PlayText } from './page.js';
import { Picker } from './picker.js';
import { REDRAW, type Frame, type Terminal } from './terminal.js';
import type { Widget } from './widget.js';

export const ESCAPE = Symbol('escape');
export const UNDO = Symbol('undo');
/** A question was left without an answer, by Esc or by Ctrl+Z. */
export type Left = typeof ESCAPE | typeof UNDO;
export const isLeft = (outcome: unknown): outcome is Left => outcome === ESCAPE || outcome === UNDO;

// The header, the blank line under the page, and the keys.
const FRAME_ROWS = 3;
/** The top row of a page that stays at its end, however much is added. */
const END = Infinity;

const READING: Widget<true> = {
  rows: 0,
  keys: () => [],
  draw: () => ({ lines: [], caret: [0, 0] }),
  press: ({ name }) => (name === 'enter' ? true : undefined),
};

/** Asks questions, one page at a time. */
export class Screen {
  readonly text: PlayText;

  constructor(
    private readonly terminal: Terminal,
    private readonly colors: Colors,
    readonly locale: Locale,
    /** The page that Tab shows. */
    private readonly table?: () => Page,
  ) {
    this.text = terminalText(locale).play;
  }

  /** The same terminal, in another language or with a table to look at. */
  with(locale: Locale, table?: () => Page): Screen {
    return new Screen(this.terminal, this.colors, locale, table);
  }

  /** Waits for Enter, which first turns the pages of a long text. */
  read(page: Page): Promise<true | Left> {
    return this.#run(page, READING);
  }

  pick(page: Page, list: List): Promise<string[] | Left> {
    return this.#run(page, new Picker(list));
  }

  async pickOne(page: Page, items: List['items'], start?: string): Promise<string | Left> {
    const picked = await this.pick(page, { items, min: 1, max: 1, start });
    return isLeft(picked) ? picked : (picked[0] as string);
  }

  /** `suggestion` is the answer unless something else is typed. */
  line(page: Page, suggestion = ''): Promise<string | Left> {
    return this.#run(page, new LineField(suggestion));
  }

  /** Like `line`, but the answer keeps the lines and tabs of a paste. */
  pastedLines(page: Page): Promise<string | Left> {
    return this.#run(page, new LineField('', true));
  }

  async #run<Value>(page: Page, widget: Widget<Value>, isTable = false): Promise<Value | Left> {
    for (let top = page.showsEnd ? END : 0; ;) {
      const { frame, step, lastTop } = this.#layOut(page, widget, top, isTable);
      const key = await this.terminal.next(frame);
      if (key.name === REDRAW) continue;
      const isReading = widget.rows === 0;
      const turns = isReading && key.name === 'enter' && top < lastTop;
      const moves = { pagedown: step, pageup: -step, ...(isReading && { down: 1, up: -1 }) };
      const move = turns ? step : moves[key.name as keyof typeof moves];
      if (move) {
        top = Math.max(0, Math.min(lastTop, top) + move);
        if (top >= lastTop) top = END;
      } else if (key.name === 'ctrl+z') return UNDO;
      else if (key.name === 'tab' && isTable) return ESCAPE;
      else if (key.name === 'tab' && this.table) await this.#run(this.table(), READING, true);
      else if (key.name === 'escape' && !widget.clear?.()) return ESCAPE;
      else {
        const value = widget.press(key, this.text);
        if (value !== undefined) return value;
      }
    }
  }

  #layOut(page: Page, widget: Widget<unknown>, top: number, isTable: boolean) {
    const { text, colors } = this;
    const { width, height } = this.terminal;
    const look: Look = { text, colors, width };
    const body = drawBody(page, look);
    const question = page.question ? [colors.bold(clip(page.question, width))] : [];
    const room = height - FRAME_ROWS - question.length - Math.min(widget.rows, (height >> 1) - 1);
    const lastTop = Math.max(0, body.length - room);
    const first = Math.min(top, lastTop);
    const shown = body.slice(first, first + room);
    const more = lastTop > 0 ? `${first < lastTop ? '▼' : '▲'} ${text.keys.more}` : '';
    const above = [drawHeader(page, look), ...shown, colors.bold(clip(more, width)), ...question];
    const { lines, caret } = widget.draw(look, height - above.length - 1);
    const table = this.table && !isTable ? [text.keys.table] : [];
    const keys = [...widget.keys(text), ...(page.keys ?? [text.keys.back]), ...table];
    const footer = clip(keys.join(' · '), width);
    const all = [...above, ...lines, colors.dim(footer)];
    const frame: Frame = {
      lines: all,
      caret: lines.length > 0 ? [above.length + caret[0], caret[1]] : [all.length - 1, widthOf(footer)],
    };
    return { frame, step: room, lastTop };
  }
}
