/** Replaces control characters and those that reorder text, so that what a user wrote stays text. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, '\uFFFD');

/** The same, but keeping line breaks. */
export const printableLines = (text: string): string => text.split(/\r?\n/).map(printable).join('\n');
