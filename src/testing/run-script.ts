import { GameError, messageOf } from '../core/base/errors.js';
import { fieldOf } from '../core/setup/setup-fields.js';
import type { SetupInput } from '../core/setup/setup.js';
import type { Engine } from '../game/create-engine.js';
import type { Game, GameOptions } from '../game/game.js';
import * as builtIn from '../index.js';
import { BUILT_IN, matchLocale } from '../text/locales.js';
import { scriptText, type ScriptText } from '../text/scripts.js';
import { PhaseRun, type Run } from './script-phase.js';
import { firstPlace } from './script-places.js';
import { parseScript, type ParsedScript } from './script.js';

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
  const text = scriptText(matchLocale(fieldOf(script, 'locale'), BUILT_IN));
  try {
    const { game, failures } = play(parseScript(script, text), text, options);
    return { ok: failures.length === 0, failures, game };
  } catch (error) {
    if (error instanceof GameError) return { ok: false, failures: [error.message], game: null };
    throw error;
  }
}

function seatPlayers(
  script: ParsedScript,
  text: ScriptText,
  { engine = builtIn, known, ...gameOptions }: ScriptOptions,
) {
  const { seats, title: _, phases: __, winner: ___, ...fields } = script;
  const players = seats.map(([name]) => name);
  const deck = [...seats.map(([, card]) => card), ...(fields.spareCards ?? [])];
  const setup = { ...fields, players, deck } as SetupInput;
  // The engine resolves the names of players and cards, however they are typed.
  const dealt = new Map(engine.createGame({ ...setup, known: seats }).setup.known);
  const game = engine.createGame(known ? { ...setup, known: seats } : setup, gameOptions);
  const told = known && fields.known ? engine.createGame(setup) : game;
  const [misplaced] = told.setup.known.find(([name, card]) => dealt.get(name) !== card) ?? [];
  if (misplaced !== undefined)
    throw new GameError('invalid-script', text.knownDiffers(misplaced), { place: 'known' });
  return { dealt, game };
}

function play(
  script: ParsedScript,
  text: ScriptText,
  options: ScriptOptions,
): { game: Game; failures: string[] } {
  const { game, dealt } = seatPlayers(script, text, options);
  const { listeners } = options.engine ?? builtIn;
  const questions = new Set(['vote', ...listeners.flatMap((listener) => listener.questions)]);
  const run: Run = { game, dealt, text, questions, allCardsKnown: game.setup.known.length === dealt.size };

  for (const [index, expected] of script.phases.entries()) {
    const phase = new PhaseRun(run, expected, firstPlace(game) + index);
    if (!phase.covers(game.prompt)) phase.fail(text.neverReached);
    try {
      let goesOn = phase.failures.length === 0 && phase.begin();
      while (goesOn && phase.covers(game.prompt)) goesOn = phase.answer(game.prompt);
      if (goesOn) phase.finish();
    } catch (error) {
      // A view and a count of votes call listeners too, and nothing catches what they throw.
      phase.fail(messageOf(error));
    }
    if (phase.failures.length > 0) return { game, failures: phase.failures };
  }
  const winner = game.view().winner?.side ?? null;
  if (script.winner === undefined || script.winner === winner) return { game, failures: [] };
  return { game, failures: [text.differs('winner', script.winner ?? text.nothing, winner ?? text.nothing)] };
}
