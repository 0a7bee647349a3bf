import { clip, widthOf, wrap } from './measure.js';
import type { Look, PlayText } from './page.js';
import type { Frame, Key } from './terminal.js';
import { BREAKS, edited, type Widget } from './widget.js';

/** A line of text. It may keep the lines and tabs that are pasted into it. */
export class LineField implements Widget<string> {
  readonly rows = 2;
  #typed = '';

  constructor(
    private readonly suggestion: string,
    private readonly keepsBreaks = false,
  ) {}

  keys = (text: PlayText) => [text.keys.done];

  draw({ colors, width }: Look, height: number): Frame {
    if (this.#typed === '')
      return { lines: [`› ${colors.dim(clip(this.suggestion, width - 2))}`], caret: [0, 2] };
    const shown = this.#typed.replace(BREAKS, ' · ');
    const lines = wrap(`› ${shown}`, width, 2).slice(-height);
    const spaces = shown.length - shown.trimEnd().length;
    return { lines, caret: [lines.length - 1, widthOf(lines.at(-1) ?? '') + spaces] };
  }

  press(key: Key): string | undefined {
    if (key.name === 'enter') return this.#typed.trim() || this.suggestion;
    const pasted = { paste: key.char, tab: '\t' }[key.name];
    this.#typed = this.keepsBreaks && pasted ? this.#typed + pasted : edited(this.#typed, key);
    return undefined;
  }
}
