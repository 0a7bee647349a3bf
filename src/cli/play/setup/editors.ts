import { playSetup as en } from '../../../text/en/play-setup.js';
import { playSetup as fr } from '../../../text/fr/play-setup.js';
import { LOCALES, type Locale } from '../../../text/types.js';
import type { Item } from '../screen/list.js';
import { plain } from '../screen/page.js';
import { isLeft } from '../screen/screen.js';
import { askDeck, askSpareCards } from './ask-deck.js';
import { askPlayers } from './ask-players.js';
import { askRules } from './ask-rules.js';
import { asItem, type DraftField, type Editor, type Form } from './draft.js';

export const setupText = { en, fr };

/** Ticks any number. Whether they make a game is for the engine to say. */
const tickAmong =
  (field: 'actorCards' | 'group' | 'events' | 'townCrierCards', itemsOf: (form: Form) => Item[]): Editor =>
  async (form) => {
    const items = itemsOf(form);
    const ticked = form.draft[field].filter((id) => items.some((item) => item.id === id));
    const list = { items, min: 0, max: items.length, ticked };
    const picked = await form.screen.pick(form.page(plain(form.text[field])), list);
    return isLeft(picked) ? picked : { [field]: picked };
  };

const eventItems = ({ catalogue }: Form) => catalogue.events.map(asItem);

const askLocale: Editor = async ({ draft, screen, page }) => {
  const items = LOCALES.map((id) => ({ id, label: setupText[id].languageName }));
  const locale = await screen.pickOne(page(), items, draft.locale);
  return isLeft(locale) ? locale : { locale: locale as Locale };
};

export const EDITORS: Record<DraftField, Editor> = {
  players: askPlayers,
  deck: askDeck,
  events: tickAmong('events', eventItems),
  townCrierCards: tickAmong('townCrierCards', eventItems),
  rules: askRules,
  locale: askLocale,
  actorCards: tickAmong('actorCards', ({ catalogue, draft }) =>
    catalogue.cards.filter(({ id, borrowable }) => borrowable && !draft.deck.includes(id)).map(asItem),
  ),
  group: tickAmong('group', ({ draft }) => draft.players.map((name) => ({ id: name, label: name }))),
  spareCards: askSpareCards,
};
