import { createRandom } from '../../core/base/random.js';
import type { Answer, Prompt } from '../../core/prompts/prompt.js';
import type { View } from '../../core/rules/view.js';
import type { Save } from '../../core/saves/save.js';
import type { SetupInput } from '../../core/setup/setup.js';
import type { Game } from '../../game/game.js';
import { expectOk, type PathEngine } from '../paths/dealt-setup.js';
import type { Picks } from '../paths/play.js';
import { choicesAt, situationOf } from '../paths/situation.js';
import { dealTheRest, trueCards } from '../true-cards.js';

/** One prompt of one game. */
export interface GameNode {
  readonly id: number;
  readonly prompt: Prompt;
  readonly view: View;
  readonly parent: GameNode | undefined;
  /** The answer that led here. */
  readonly answer: Answer;
  readonly children: GameNode[];
}

/** An answer that a node doesn't have yet. Its features tell it from other answers, the coarsest first. */
interface Fork {
  readonly from: GameNode;
  readonly save: Save;
  readonly picks: Picks;
  readonly features: readonly string[];
}

const LEVELS = 3;
// A game that can't end is cut off.
const MOST_PROMPTS_A_PLAYER = 100;

/** Plays one game, and then others that part from an earlier one at the answer least like those tried. */
export function growTree(engine: PathEngine, setup: SetupInput, limit: number) {
  const first = engine.createGame(setup);
  const random = createRandom(0);
  const dealt = dealTheRest(first, createRandom(1));
  const nodes: GameNode[] = [];
  const forks: Fork[] = [];
  const tried = new Set<string>();

  function add(game: Game, parent: GameNode | undefined, answer: Answer): GameNode {
    const node = { id: nodes.length, prompt: game.prompt, view: game.view(), parent, answer, children: [] };
    nodes.push(node);
    parent?.children.push(node);
    return node;
  }

  function forksAt(game: Game, from: GameNode): Fork[] {
    const { question, traits, progress } = situationOf(game, { dealt });
    const save = game.save();
    return choicesAt(game, { dealt }, random).map(({ picks }) => {
      const plain = `${question} ${picks.join()}`;
      const marked = `${plain} ${picks.map((pick) => traits.get(pick)).join()}`;
      return { from, save, picks, features: [plain, marked, `${marked} ${progress.join()}`] };
    });
  }

  const levelOf = ({ features }: Fork) => {
    const level = features.findIndex((feature) => !tried.has(feature));
    return level < 0 ? LEVELS : level;
  };

  /** Takes the newest answer out of a list; of those alike, the one with the lowest `order`. */
  function takeNewest(list: Fork[], order: (fork: Fork) => number): Fork {
    const ranked = list.map((fork, place) => ({ place, level: levelOf(fork), order: order(fork) }));
    const { place } = ranked.reduce((a, b) => ((b.level - a.level || b.order - a.order) < 0 ? b : a));
    const [fork] = list.splice(place, 1) as [Fork];
    for (const feature of fork.features) tried.add(feature);
    return fork;
  }

  function playOn(game: Game, from: GameNode): void {
    let node = from;
    while (game.prompt.phase !== 'over' && game.history.length < MOST_PROMPTS_A_PLAYER * dealt.size) {
      let answer = game.prompt.kind === 'confirm' || trueCards(game.prompt, dealt);
      if (!answer) {
        const here = forksAt(game, node);
        // Passing comes last, since it keeps a game from ending.
        answer = takeNewest(here, ({ picks }) => Number(picks.length === 0)).picks;
        forks.push(...here);
      }
      expectOk(game.answer(answer));
      node = add(game, node, answer);
    }
  }

  playOn(first, add(first, undefined, true));
  while (nodes.length < limit && forks.length > 0) {
    const { from, save, picks } = takeNewest(forks, (fork) => fork.save.history.length);
    if (from.children.some(({ answer }) => JSON.stringify(answer) === JSON.stringify(picks))) continue;
    const game = engine.restoreGame(save);
    expectOk(game.answer(picks));
    playOn(game, add(game, from, picks));
  }
  return { nodes, dealt };
}
