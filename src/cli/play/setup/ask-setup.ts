import { GameError } from '../../../core/base/errors.js';
import { fieldOf, withField } from '../../../core/setup/setup-fields.js';
import type { SetupInput } from '../../../core/setup/setup.js';
import type { Catalogue } from '../../../game/catalogue.js';
import type { Engine } from '../../../game/create-engine.js';
import type { Game } from '../../../game/game.js';
import { LANGUAGES } from '../../../locales/index.js';
import { matchLocale, type ShippedLocale } from '../../../text/locales.js';
import { warning } from '../../screen/page.js';
import { isLeft, type Screen } from '../../screen/screen.js';
import { loadForTable, terminalText } from '../../terminal-text.js';
import { listed, withCounts } from '../wording.js';
import { valueOf } from './ask-rules.js';
import { EDITORS } from './editors.js';
import { cardsIn, sparesIn, type EditorContext, type SetupField, type SetupForm } from './setup-form.js';

const FIELDS = Object.keys(EDITORS) as SetupField[];
/** These are offered only with a card that needs them. */
const FOR_A_CARD: readonly SetupField[] = ['actorCards', 'group', 'spareCards'];
const EMPTY = {
  players: [],
  deck: [],
  events: [],
  townCrierCards: [],
  rules: {},
  actorCards: [],
  group: [],
  spareCards: [],
};

function contextFor(
  engine: Engine,
  bare: Screen,
  form: SetupForm,
  field?: SetupField,
  refusal?: string,
): EditorContext {
  const screen = bare.with(form.locale);
  const text = terminalText(form.locale).playSetup;
  const title = field ? `${text.title} · ${text.fields[field]}` : text.title;
  const page: EditorContext['page'] = (...blocks) => ({ title, blocks: [warning(refusal), ...blocks] });
  return { form, screen, text, catalogue: engine.catalogue(form.locale), page };
}

const needsOf = (catalogue: Catalogue, { deck }: SetupForm): SetupField[] =>
  FIELDS.filter((field) => cardsIn(catalogue, deck).some((card) => card.needs === field));

function tryToStart(engine: Engine, setup: SetupInput): Game | GameError {
  try {
    return engine.createGame(setup);
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
}

/** Says what is wrong with the form. The engine names the fields of a set-up file, which mean nothing here. */
function inScreenWords({ context: { field }, message }: GameError, { form, catalogue, text }: EditorContext) {
  const lacksSpares = field === 'spareCards' && form.spareCards.length !== sparesIn(catalogue, form.deck);
  return field === 'actorCards' || field === 'group' || lacksSpares ? text.unfilled[field] : message;
}

/** Only a Sheriff names a Town Crier. */
const hasIdleHand = ({ townCrierCards, rules }: SetupForm) =>
  townCrierCards.length > 0 && rules.sheriff === false;

function summaryOf({ form, catalogue, screen, text }: EditorContext, field: SetupField): string {
  if (field === 'locale') return LANGUAGES[form.locale as ShippedLocale];
  if (field === 'rules') {
    const changed = catalogue.houseRules.filter((rule) => valueOf(rule, form.rules)?.value !== rule.default);
    const { withAside } = terminalText(form.locale).core.table;
    const parts = changed.map((rule) => withAside(rule.name, valueOf(rule, form.rules)?.label ?? ''));
    return parts.length > 0 ? `${parts.length} · ${listed(parts, form.locale)}` : text.rules.defaults;
  }
  const named = field === 'players' || field === 'group' ? [] : [...catalogue.cards, ...catalogue.events];
  const ids = form[field].filter((id) => field !== 'events' || !form.townCrierCards.includes(id));
  const names = ids.map((id) => named.find((card) => card.id === id)?.name ?? id);
  return names.length > 0 ? `${names.length} · ${withCounts(names, form.locale)}` : screen.text.none;
}

/** Shows the whole set-up, and gives the field to change, if any. */
async function review(context: EditorContext, unused: readonly SetupField[]): Promise<SetupField | 'start'> {
  const { form, screen, text, page } = context;
  const items = FIELDS.filter((field) => !unused.includes(field)).map((field) => {
    const summary = summaryOf(context, field);
    return { id: field, label: text.fields[field], hint: summary, description: summary };
  });
  const start = { id: 'start', key: '0', label: text.start };
  const picked = await screen.pickOne(
    { ...page(warning(hasIdleHand(form) ? text.idleHand : undefined)), keys: [screen.text.keys.quit] },
    [start, ...items],
    start.id,
  );
  return isLeft(picked) ? review(context, unused) : (picked as SetupField | 'start');
}

/** Asks for the players, the deck and what its cards need, and then offers everything else. */
export async function askSetup(engine: Engine, screen: Screen): Promise<Game> {
  let form: SetupForm = { ...EMPTY, locale: screen.locale };
  let queue: SetupField[] = ['players', 'deck'];
  let refusal: string | undefined;
  for (;;) {
    const field = queue.shift();
    const context = contextFor(engine, screen, form, field, refusal);
    refusal = undefined;
    if (field) {
      const change = await EDITORS[field](context);
      if (isLeft(change)) {
        queue = form.deck.length === 0 ? ['players', 'deck'] : [];
        continue;
      }
      const isResized = change.players && change.players.length !== form.players.length;
      form = { ...form, ...change };
      await loadForTable(engine, form.locale);
      if (isResized) queue = ['deck'];
      if (field === 'deck') queue = needsOf(context.catalogue, form);
      continue;
    }
    const unused = FOR_A_CARD.filter((extra) => !needsOf(context.catalogue, form).includes(extra));
    const game = tryToStart(engine, { ...form, ...Object.fromEntries(unused.map((extra) => [extra, []])) });
    const problem = game instanceof GameError ? inScreenWords(game, context) : undefined;
    const picked = await review(contextFor(engine, screen, form, undefined, problem), unused);
    if (picked !== 'start') {
      queue = [picked];
    } else if (game instanceof GameError) {
      queue = FIELDS.filter((faulty) => faulty === game.context.field);
      refusal = problem;
    } else {
      return game;
    }
  }
}

/** Asks for the one thing that a set-up file leaves out. Gives nothing if the moderator goes back. */
export async function askSpareCardsOf(
  engine: Engine,
  screen: Screen,
  setup: SetupInput,
): Promise<Game | undefined> {
  // Any deal spells the deck out in ids.
  const { known, spareCards } = engine.deal(fieldOf(setup, 'players'), fieldOf(setup, 'deck'));
  const deck = [...known.map(([, card]) => card), ...spareCards].sort();
  const form = { ...EMPTY, deck, locale: matchLocale(fieldOf(setup, 'locale'), engine.locales()) ?? 'en' };
  for (let refusal: string | undefined; ;) {
    const change = await EDITORS.spareCards(contextFor(engine, screen, form, 'spareCards', refusal));
    if (isLeft(change)) return undefined;
    const game = tryToStart(engine, withField(setup, 'spareCards', change.spareCards));
    if (!(game instanceof GameError)) return game;
    if (game.context.field !== 'spareCards') throw game;
    refusal = game.message;
  }
}
