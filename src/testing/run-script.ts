import { GameError } from '../core/errors.js';
import { localeOf } from '../core/parse-setup.js';
import type { SetupInput } from '../core/setup.js';
import type { Engine } from '../engine.js';
import type { Game, GameOptions } from '../game.js';
import * as builtIn from '../index.js';
import { scriptText, type ScriptText } from '../text/scripts.js';
import { PhaseRun, type Run } from './script-phase.js';
import { parseScript, type ParsedScript } from './script.js';
import { trueCards } from './true-cards.js';

/** The second argument of `runScript`. */
export interface ScriptOptions extends GameOptions {
  /** An engine with cards of your own; by default, the package's. */
  engine?: Pick<Engine, 'createGame' | 'listeners'>;
  /** Tell the engine every card from the start. */
  known?: boolean;
}

/** What `runScript` gives. */
export interface ScriptResult {
  readonly ok: boolean;
  /** One sentence for each thing that went otherwise than the script says. */
  readonly failures: readonly string[];
  /** The game where play stopped; `null` if the script or its set-up is malformed. */
  readonly game: Game | null;
}

/**
 * Plays a script on the real engine, and checks its expectations. A bad script fails, and never throws.
 *
 * @example
 * expect(runScript(script).failures).toEqual([]);
 */
export function runScript(script: unknown, options: ScriptOptions = {}): ScriptResult {
  const text = scriptText[localeOf(script) ?? 'en'];
  try {
    const { game, failures } = play(parseScript(script, text), text, options);
    return { ok: failures.length === 0, failures, game };
  } catch (error) {
    if (error instanceof GameError) return { ok: false, failures: [error.message], game: null };
    throw error;
  }
}

function seatPlayers(script: ParsedScript, { engine = builtIn, known, ...gameOptions }: ScriptOptions) {
  const { seats, title: _, phases: __, winner: ___, ...fields } = script;
  const players = seats.map(([name]) => name);
  const deck = [...seats.map(([, card]) => card), ...(fields.spareCards ?? [])];
  const setup = { ...fields, players, deck } as SetupInput;
  // The engine resolves the names of players and cards, however they are typed.
  const dealt = new Map(engine.createGame({ ...setup, known: seats }).setup.known);
  return { dealt, game: engine.createGame(known ? { ...setup, known: seats } : setup, gameOptions) };
}

function play(
  script: ParsedScript,
  text: ScriptText,
  options: ScriptOptions,
): { game: Game; failures: string[] } {
  const { game, dealt } = seatPlayers(script, options);
  const { listeners } = options.engine ?? builtIn;
  const questions = new Set(['vote', ...listeners.flatMap((listener) => listener.questions)]);
  const run: Run = { game, text, questions, allCardsKnown: game.setup.known.length === dealt.size };
  const failures: string[] = [];

  const playWhile = (goesOn: () => boolean, answer: () => boolean): boolean => {
    while (goesOn()) {
      const cards = trueCards(game.prompt, dealt);
      const result = cards && game.answer(cards);
      if (result && !result.ok) failures.push(text.refused(game.prompt.id, result.error.message));
      if (!(result ? result.ok : answer())) return false;
    }
    return true;
  };

  const opening = new PhaseRun(run, { night: [] }, 1, 'night');
  if (
    !playWhile(
      () => game.prompt.phase === 'setup',
      () => opening.answer(game.prompt),
    )
  ) {
    return { game, failures: [...failures, ...opening.failures] };
  }
  for (const [place, expected] of script.phases.entries()) {
    const phase = new PhaseRun(run, expected, Math.floor(place / 2) + 1, place % 2 === 0 ? 'night' : 'day');
    if (!phase.covers(game.prompt)) phase.fail(text.neverReached);
    const played =
      phase.failures.length === 0 &&
      playWhile(
        () => phase.covers(game.prompt),
        () => phase.answer(game.prompt),
      );
    if (played) phase.finish();
    failures.push(...phase.failures);
    if (failures.length > 0) return { game, failures };
  }
  const winner = game.view().winner?.side ?? null;
  if (script.winner !== undefined && script.winner !== winner) {
    failures.push(text.differs('winner', script.winner ?? text.nothing, winner ?? text.nothing));
  }
  return { game, failures };
}
