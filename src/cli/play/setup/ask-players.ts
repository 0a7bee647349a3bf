import { LIMITS } from '../../../core/base/limits.js';
import { firstRepeat } from '../../../core/base/lists.js';
import { hasValidLength, nameKey } from '../../../core/base/typed-text.js';
import { readNames } from '../../../game/read-names.js';
import type { CoreText } from '../../../text/language.js';
import { plain, warning } from '../../screen/page.js';
import { ESCAPE, UNDO } from '../../screen/screen.js';
import { terminalText } from '../../terminal-text.js';
import type { Editor } from './setup-form.js';

const miscount = ({ setup }: CoreText, count: number) =>
  setup.playerCount(count, LIMITS.minPlayers, LIMITS.maxPlayers);

/** Why a name can't be added to the others, if it can't. */
function objectionTo(name: string, others: readonly string[], text: CoreText): string | undefined {
  if (others.length >= LIMITS.maxPlayers) return miscount(text, others.length + 1);
  if (!hasValidLength(name)) return text.errors.nameLength(LIMITS.nameLength);
  return firstRepeat([...others, name].map(nameKey)) === undefined ? undefined : text.errors.sameName(name);
}

export const askPlayers: Editor = async ({ form, screen, text, page }) => {
  const { core } = terminalText(screen.locale);
  const { keys } = screen.text;
  const players = [...form.players];
  for (let refusals: string[] = []; ;) {
    const seated = players.map((name, seat) => `${seat + 1}\u00A0${name}`).join('  ');
    const typed = await screen.pastedLines({
      ...page(plain(text.players), warning(refusals), plain(seated || undefined)),
      question: text.seat(players.length + 1),
      keys: [keys.undo, keys.quit],
    });
    refusals = [];
    if (typed === ESCAPE) {
      if (form.players.length > 0) return typed;
    } else if (typed === UNDO) {
      players.pop();
    } else if (typed !== '') {
      for (const name of readNames(typed)) {
        const refusal = objectionTo(name, players, core);
        if (refusal === undefined) players.push(name);
        else if (!refusals.includes(refusal)) refusals.push(refusal);
      }
    } else if (players.length < LIMITS.minPlayers) {
      refusals = [miscount(core, players.length)];
    } else {
      return { players, group: form.group.filter((name) => players.includes(name)) };
    }
  }
};
