import type { Listener } from '../../src/core/listeners/contract.js';
import type { CardTraits } from '../../src/core/listeners/traits.js';
import { isTable } from '../../src/text/overlay.js';
import type { ListenerText, Locale } from '../../src/text/types.js';
import type { Behaviour } from './behaviour.js';
import { originalOf, originOf } from './origins.js';
import type { NightCall } from './night-call.js';

/** What `extend` adds or replaces. */
interface Extension extends Behaviour, Partial<CardTraits>, Partial<Pick<Listener, 'inPlay' | 'powersLeft'>> {
  night?: Partial<NightCall>;
  introduced?: boolean;
  text?: Partial<Record<Locale, Partial<ListenerText>>>;
}

type Fields = Readonly<Record<string, unknown>>;

/** Joins tables key by key, down to this depth. Below it, the later value replaces the earlier. */
function joined(earlier: unknown, later: unknown, depth: number): unknown {
  if (depth === 0 || !isTable(earlier) || !isTable(later)) return later ?? earlier;
  const keys = Object.keys({ ...earlier, ...later });
  return Object.fromEntries(keys.map((key) => [key, joined(earlier[key], later[key], depth - 1)]));
}

/**
 * A listener with more house rules, capabilities, questions or text. In `createEngine` it takes the original's place.
 *
 * @example
 * const loudSeer = extend(seer, { can: { voteWeight: (table, player) => (player.shown === 'seer' ? 2 : 1) } });
 */
export function extend(listener: Listener, extension: Extension): Listener {
  const { define, definition } = originOf(listener);
  const { text = {}, houseRules = [], bot, ...rest } = extension;
  const { en = {} } = text;
  // English stands in for what is new, and replaces nothing in French. A pack's language falls back line by line.
  const texts = Object.entries({ ...text, ...listener.text }).map(([locale, old]) => [
    locale,
    joined(locale === 'fr' ? joined(en, old, 2) : old, text[locale], 2),
  ]);
  // New powers may need the holder's name where the old ones didn't.
  const gainsPowers = definition.introduced === false && (rest.can ?? rest.on ?? rest.side ?? rest.werewolf);
  const extended = define({
    ...(joined({ ...definition, ...(gainsPowers && { introduced: undefined }) }, rest, 2) as Fields),
    text: Object.fromEntries(texts),
    bot: joined(definition.bot, bot, 2),
    houseRules: [
      ...listener.houseRules.filter(({ id }) => !houseRules.some((rule) => rule.id === id)),
      ...houseRules,
    ],
  });
  originOf(extended).original = originalOf(listener);
  return extended;
}
