import type { Words } from './words.js';

/** The little words of a typed deck, in all of an engine's languages. */
export interface DeckGrammar {
  readonly and: RegExp;
  readonly article: RegExp;
  /** Patterns for a card with its count, in the groups `card` and `count`. */
  readonly inDigits: readonly RegExp[];
  readonly inWords: readonly RegExp[];
  /** Where one card ends in a list with no commas, by where its counts stand and how they are written. */
  readonly joints: Readonly<Record<'beforeDigits' | 'beforeWords' | 'afterDigits', RegExp>>;
  readonly numbers: ReadonlyMap<string, number>;
}

/** Chinese puts no space between its words. */
const HAN = String.raw`\p{Script=Han}`;
const WORD_STARTS = `(?:^| |(?=${HAN}))`;
const WORD_ENDS = `(?: |(?<=${HAN}) ?)`;
const DIGITS = String.raw`(?<count>-?[\d.]+)`;

// The longest first, or 十二 would be read as 十.
const oneOf = (words: readonly string[]) =>
  `(?:${words
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[^\p{L}]/gu, '.'))
    .join('|')})`;
const pattern = (source: string) => new RegExp(source, 'iu');

export function deckGrammarOf(languages: readonly Words[]): DeckGrammar {
  const tables = languages.map(({ core }) => core.setup.inDecks);
  const each = (kind: 'and' | 'articles' | 'counters') =>
    oneOf(tables.flatMap((table) => table[kind].split('/')));
  const numbers = new Map(
    tables
      .toReversed()
      .flatMap((table) =>
        table.numbers
          .split(' ')
          .flatMap((words, place) => words.split('/').map((word) => [word, place + 1] as const)),
      ),
  );
  const numberWord = oneOf([...numbers.keys()]);
  const number = `(?<count>${numberWord})`;
  const counter = each('counters');
  return {
    and: pattern(`${WORD_STARTS}${each('and')}${WORD_ENDS}|(?<=${HAN}) (?=${HAN})`),
    article: pattern(`^(?:${each('articles')}${WORD_ENDS}|l['’])`),
    inDigits: [
      String.raw`^${DIGITS} ?(?:[×*]|-?${counter}${WORD_ENDS}|x(?=${HAN}))? ?(?<card>[^\d.].*)$`,
      String.raw`^(?<card>.+?)(?: ?[:=×*(] ?| x ?|${WORD_ENDS})\(?x?${DIGITS}${counter}?\)?$`,
    ].map(pattern),
    inWords: [
      `^${number}(?:(?:${WORD_ENDS})?${counter})?${WORD_ENDS}(?<card>.+)$`,
      `^(?<card>.+${HAN})${number}${counter}$`,
    ].map(pattern),
    joints: {
      beforeDigits: pattern(String.raw`(?: |(?<=${HAN}))(?=\d)`),
      beforeWords: pattern(`(?<=${HAN})(?<!${numberWord})(?=${numberWord}${counter})`),
      afterDigits: pattern(String.raw`(?<=[\d)])(?: (?=\p{L})|(?!${counter})(?=${HAN}))`),
    },
    numbers,
  };
}
