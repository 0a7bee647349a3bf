import { distinct } from '../../core/base/lists.js';
import { extraId } from '../screen/list.js';
import { plain, warning, type Block, type Page } from '../screen/page.js';
import { isLeft, type Left } from '../screen/screen.js';
import { askCards } from './ask-prompt.js';
import { agrees, outcomeOf, type MenuAction } from './menu-action.js';
import type { PlayContext } from './play-context.js';
import { listed } from './wording.js';

export const leaveOrStay: MenuAction = async ({ game, screen, words }) => {
  const { corrections: text, menu } = screen.text;
  const living = game.view().players.filter(({ alive }) => alive);
  const leavers = living.flatMap(({ id, leaving }) => (leaving ? [id] : []));
  const blocks = [plain(text.whoLeaves), plain(leavers.length > 0 ? text.whoStays : undefined)];
  const player = await screen.pickOne(
    { title: menu.leaveOrStay, blocks },
    words.seats(living.map(({ id }) => id)),
  );
  if (isLeft(player)) return undefined;
  return outcomeOf(leavers.includes(player) ? game.stay(player) : game.remove(player), undefined);
};

export const rename: MenuAction = async ({ game, screen, words }) => {
  const { corrections: text, menu } = screen.text;
  const everyone = words.seats(game.setup.players.map(({ id }) => id));
  const player = await screen.pickOne({ title: menu.rename, blocks: [plain(text.whoIsRenamed)] }, everyone);
  if (isLeft(player)) return undefined;
  const question = text.newName(words.name(player));
  for (let refusal: string | undefined; ;) {
    const name = await screen.line({ title: menu.rename, blocks: [warning(refusal)], question });
    if (isLeft(name)) return undefined;
    const result = game.rename(player, name);
    if (result.ok) return outcomeOf(result, undefined);
    refusal = result.error.message;
  }
};

const DONE = extraId();

/** Moves one player at a time, and enters nothing. */
export async function askSeats(
  { game, screen, words }: PlayContext,
  { title, blocks }: Page,
): Promise<string[] | Left> {
  const text = screen.text.seats;
  for (let seats = game.setup.players.map(({ id }) => id); ;) {
    const names = seats.map((id) => words.name(id));
    const page = { title, blocks: [...blocks, plain(text.order(listed(names, game.setup.locale)))] };
    const done = { id: DONE, key: '=', label: text.enter };
    const mover = await screen.pickOne({ ...page, question: text.whoMoves }, [done, ...words.seats(seats)]);
    if (isLeft(mover)) return mover;
    if (mover === DONE) return seats;
    const others = seats.filter((id) => id !== mover);
    const before = await screen.pickOne(
      { ...page, question: text.after(words.name(mover)) },
      words.seats(others),
    );
    if (!isLeft(before)) seats = others.toSpliced(others.indexOf(before) + 1, 0, mover);
  }
}

export const reseat: MenuAction = async (context) => {
  const { game, screen } = context;
  const seats = await askSeats(context, { title: screen.text.menu.reseat, blocks: [] });
  if (isLeft(seats) || game.setup.players.every(({ id }, seat) => id === seats[seat])) return undefined;
  return outcomeOf(game.reseat(seats), undefined);
};

export const end: MenuAction = async (context) => {
  const { corrections: text, menu } = context.screen.text;
  const page = { title: menu.end, blocks: [plain(text.endingMeans)] };
  return (await agrees(context, page, menu.end)) ? outcomeOf(context.game.end(), undefined) : undefined;
};

/** Asks which of the cards not placed yet these players were dealt, and enters nothing. */
export function askUnplaced(context: PlayContext, page: Page, about: readonly string[]) {
  const { game, screen, words } = context;
  const options = distinct(game.view().unplacedCards).map((id) => ({ id, label: words.label(id) }));
  return askCards(
    context,
    { ...page, question: screen.text.cardOf(words.name(about[0] ?? '')) },
    { about, options },
  );
}

export const fillIn: MenuAction = async (context) => {
  const { game, screen, words } = context;
  const page = { title: screen.text.menu.fillIn, blocks: [] };
  for (let outcome: Block | undefined; ;) {
    const unknown = game.view().players.flatMap(({ id, card }) => (card === null ? [id] : []));
    if (unknown.length === 0) return outcome;
    const blocks = outcome ? [outcome] : [];
    const player = await screen.pickOne(
      { ...page, blocks, question: screen.text.corrections.whoseCard },
      words.seats(unknown),
    );
    if (isLeft(player)) return outcome;
    const cards = await askUnplaced(context, page, [player]);
    if (typeof cards === 'object') outcome = outcomeOf(game.fillIn(cards), undefined);
  }
};
