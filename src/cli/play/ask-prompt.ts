import { isVote, type Answer, type Option, type Prompt } from '../../core/prompts/prompt.js';
import { SKIP, type Recorded } from '../../core/saves/history.js';
import { countBallots } from './count-ballots.js';
import type { PlayContext } from './play-context.js';
import { extraId, type Item } from '../screen/list.js';
import type { Page } from '../screen/page.js';
import { isLeft, UNDO, type Left } from '../screen/screen.js';

type Asked<Kind> = Extract<Prompt, { kind: Kind }>;

/** Gets the answer to the game's prompt, or the id of the row `wayOut`, and enters nothing. */
export function askPrompt(context: PlayContext, page: Page, wayOut?: Item): Promise<Answer | string | Left> {
  const { prompt } = context.game;
  if (prompt.kind === 'confirm') return context.screen.read(page);
  return prompt.kind === 'cards'
    ? askCards(context, page, prompt, wayOut)
    : askPicks(context, page, prompt, wayOut);
}

const [NOTHING, BALLOTS, NO_VOTE] = [extraId(), extraId(), extraId()];

async function askPicks(
  context: PlayContext,
  page: Page,
  prompt: Asked<'players' | 'options'>,
  wayOut?: Item,
) {
  const { engine, game, screen, words, counted } = context;
  const { text } = screen;
  const tied = counted.tiedAt(game);
  const hintFor = (id: string) => (tied.includes(id) ? text.tied : undefined);
  const row = (id: string, key: string, value: Recorded): Item => ({
    id,
    key,
    label: engine.describeAnswer({ ...prompt, value }, game).answer,
    alone: true,
  });
  const items: Item[] = [
    ...(isVote(prompt) ? [{ id: BALLOTS, key: '+', label: text.ballots.title, alone: true }] : []),
    ...(prompt.min === 0 ? [row(NOTHING, '0', [])] : []),
    ...(prompt.kind === 'players' ? words.seats(prompt.candidates, hintFor) : prompt.options),
    ...(isVote(prompt) ? [row(NO_VOTE, '-', SKIP)] : []),
    ...(wayOut ? [wayOut] : []),
  ];
  for (;;) {
    // An empty answer has its own row, so that one Enter too many doesn't give it.
    const picked = await screen.pick(page, { items, min: Math.max(1, prompt.min), max: prompt.max });
    if (isLeft(picked)) return picked;
    if (picked[0] === NO_VOTE) return SKIP;
    if (wayOut && picked[0] === wayOut.id) return wayOut.id;
    const ids = picked.filter((id) => id !== NOTHING);
    if (!isVote(prompt)) return ids;
    if (picked[0] !== BALLOTS) {
      counted.note(game, []);
      return ids;
    }
    const outcome = await countBallots(context, prompt.candidates);
    if (outcome) return outcome;
  }
}

export async function askCards(
  { screen, words }: PlayContext,
  page: Page,
  { about, options }: { about: readonly string[]; options: readonly Option[] },
  wayOut?: Item,
) {
  const cards: [string, string][] = [];
  while (cards.length < about.length) {
    const player = about[cards.length] as string;
    const question = about.length > 1 ? screen.text.cardOf(words.name(player)) : page.question;
    const card = await screen.pickOne({ ...page, question }, wayOut ? [...options, wayOut] : options);
    if (card === wayOut?.id) return card;
    if (!isLeft(card)) cards.push([player, card]);
    else if (card !== UNDO || !cards.pop()) return card;
  }
  return Object.fromEntries(cards);
}
