import { countOf } from '../base/lists.js';
import { excerpt, tidyName } from '../base/typed-text.js';
import type { DeckGrammar } from '../listeners/deck-grammar.js';

/** A card and its count, both as typed. */
export type Counted = readonly [card: string, count: string | number | boolean];
type IsCard = (typed: string) => boolean;

function match(
  item: string,
  patterns: readonly RegExp[],
): readonly [card: string, count: string] | undefined {
  const { card, count } = patterns.map((pattern) => pattern.exec(item)).find(Boolean)?.groups ?? {};
  return card && count ? [card, count] : undefined;
}

/** Reads "3 werewolves, 1 seer", "Werewolf x3; Seer" and the like. What it can't read comes back as one name. */
export function readDeckLine(line: string, grammar: DeckGrammar, isCard: IsCard): Counted[] {
  function withNumberWord(item: string): Counted | undefined {
    const [card, word = ''] = match(item, grammar.inWords) ?? [];
    const number = grammar.numbers.get(word.toLowerCase());
    return card && number ? [card, number] : undefined;
  }
  const withCount = (item: string) => match(item, grammar.inDigits) ?? withNumberWord(item);

  function isOneCard(text: string): boolean {
    const item = excerpt(tidyName(text));
    return isCard(item) || isCard(withCount(item)?.[0] ?? '');
  }

  /** Cuts text where the pattern matches, but not within a card's name, such as "Titus en zijn Dansende Beer". */
  function cut(text: string, pattern: RegExp): string[] {
    if (isOneCard(text)) return [text];
    const [first = '', ...rest] = text.split(new RegExp(`(${pattern.source})`, pattern.flags));
    const pieces = [first];
    for (let place = 0; place < rest.length; place += 2) {
      const [joint = '', next = ''] = rest.slice(place, place + 2);
      const joined = `${pieces.at(-1)}${joint}${next}`;
      // A joint of no letters lies beside a count, which the next card may need.
      if (/\p{L}/u.test(joint) && isOneCard(joined)) pieces.splice(-1, 1, joined);
      else pieces.push(next);
    }
    return pieces.map(tidyName).filter(Boolean);
  }

  /** A list with no commas has its counts all before the cards, or all after them. */
  function jointIn(item: string): RegExp {
    const { beforeDigits, beforeWords, afterDigits } = grammar.joints;
    if (/^\d/.test(item)) return beforeDigits;
    return grammar.numbers.has(item.charAt(0)) && !/\d\)?$/.test(item) ? beforeWords : afterDigits;
  }

  // NFKC turns the wide digits and marks of a Chinese keyboard into plain ones.
  const items = line
    .normalize('NFKC')
    .split(/[,;+&、。\r\n]/)
    .map((item) => tidyName(item).replace(/^[-•*] |\.$/g, ''))
    .filter(Boolean)
    .flatMap((item) => cut(item, grammar.and))
    .flatMap((item) => cut(item, jointIn(item)))
    .map(excerpt);
  return items.map((item) => {
    if (!isCard(item)) return withCount(item) ?? [item, 1];
    // "Two Sisters" is a count and a card when it comes once, and one card's name when it comes twice.
    const counted = countOf(items, item) === 1 && withNumberWord(item);
    return counted && isCard(counted[0]) ? counted : [item, 1];
  });
}
