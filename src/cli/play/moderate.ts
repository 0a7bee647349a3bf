import type { Answer } from '../../core/prompts/prompt.js';
import { SKIP } from '../../core/saves/history.js';
import type { Engine } from '../../game/create-engine.js';
import type { Game } from '../../game/game.js';
import { plain, warning, type Block, type Page } from '../screen/page.js';
import { ESCAPE, UNDO, type Screen } from '../screen/screen.js';
import { askPrompt } from './ask-prompt.js';
import { droppedBlocks, review } from './correction-pages.js';
import { CountedVotes } from './counted-votes.js';
import { answerLines, outcomeOf, type MenuAction } from './menu-action.js';
import { canFillIn, MENU } from './menu.js';
import type { PlayContext } from './play-context.js';
import type { SaveFile } from './save-file.js';
import { findMisplaced, MISPLACED, misplacedRow } from './swap-cards.js';
import { tablePage } from './table-page.js';
import { Wording } from './wording.js';

function contextFor(engine: Engine, game: Game, bare: Screen): PlayContext {
  const screen: Screen = bare.with(game.setup.locale, () => tablePage(context));
  const words = new Wording(engine, game, screen.text);
  const context = { engine, game, screen, words, counted: new CountedVotes(), correction: {} };
  return context;
}

function promptPage(context: PlayContext, notices: readonly Block[], isPast: boolean): Page {
  const {
    game,
    screen: { text },
    words,
  } = context;
  const { prompt } = game;
  const { players } = game.publicView();
  const enter = prompt.phase === 'over' ? text.keys.leave : text.keys.next;
  // The table has lived through the past already, so none of it is read aloud.
  const blocks: Block[] = isPast
    ? [
        warning(text.corrections.underWay(answerLines(context, game.pending).length)),
        { tone: 'secret', text: prompt.note ?? prompt.say },
      ]
    : [
        { tone: 'aloud', text: prompt.say },
        { tone: 'secret', text: prompt.note },
        plain(canFillIn(game) ? text.corrections.mayFillIn : undefined),
      ];
  return {
    title: words.moment(prompt),
    status: text.alive(players.filter((player) => player.alive).length, players.length),
    blocks: [...notices, ...blocks],
    keys: [...(prompt.kind === 'confirm' ? [enter] : []), text.keys.undo, text.keys.menu],
  };
}

/** Echoes the answer just given, so that a slip of the finger is seen at once. */
function echo(context: PlayContext, place: number): Block {
  const text = answerLines(context, context.game.history.slice(place, place + 1)).map(
    context.screen.text.entered,
  );
  return { tone: 'faint', text };
}

/** Leads a game until the moderator leaves it, and saves every change. */
export async function moderate(engine: Engine, game: Game, bare: Screen, file: SaveFile, opening: Block[]) {
  const context = contextFor(engine, game, bare);
  const { screen, correction } = context;
  const { text } = screen;
  let notices = [...opening, ...droppedBlocks(context, game.dropped)];
  game.subscribe(() => {
    file.write(game.save());
    correction.dropped?.push(...game.dropped);
  });

  async function carryOut(action: MenuAction) {
    const { seq } = game.prompt;
    const outcome = await action(context);
    if (outcome) notices = [outcome.text === undefined ? echo(context, game.history.length - 1) : outcome];
    else if (game.prompt.seq !== seq) notices = [];
  }

  for (;;) {
    const described = game.canTakeBack ? engine.describeCorrection(game) : null;
    const isPast = described?.isComplete === false;
    if (isPast) correction.dropped ??= [];
    else if (correction.dropped) {
      if (described) {
        const isKept = await review(context, described);
        notices = isKept ? [] : [outcomeOf(game.takeBack(), text.corrections.takenBack)];
      }
      correction.dropped = undefined;
      continue;
    }

    const page = promptPage(context, [warning(file.trouble(text.saves)), ...notices], isPast);
    const answer = await askPrompt(context, page, misplacedRow(context));
    if (answer === UNDO) {
      notices = [outcomeOf(game.undo(), text.undone)];
    } else if (answer === ESCAPE) {
      const offered = MENU.filter(({ isOffered }) => isOffered?.(game) ?? true);
      const items = offered.map(({ id, key }) => ({ id, key, label: text.menu[id] }));
      const picked = await screen.pickOne({ title: text.menu.title, blocks: [] }, items);
      if (picked === 'quit') return;
      const action = offered.find(({ id }) => id === picked)?.act;
      if (action) await carryOut(action);
    } else if (answer === MISPLACED) {
      await carryOut(findMisplaced);
    } else if (game.prompt.phase === 'over') {
      return;
    } else {
      const place = game.history.length;
      const result = answer === SKIP ? game.skipVote() : game.answer(answer as Answer);
      notices = result.ok
        ? [echo(context, place), ...droppedBlocks(context, game.dropped)]
        : [warning(result.error.message)];
    }
  }
}
