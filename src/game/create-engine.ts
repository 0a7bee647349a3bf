import type { AnyStateMachine } from 'xstate';
import type { GameMachine } from '../../machines/game.js';
import type { GameContext } from '../../machines/game/context.js';
import { Launch } from '../../machines/game/load.js';
import { saveOf } from '../../machines/game/selectors.js';
import { createMachines } from '../../machines/index.js';
import { GameError, messageOf } from '../core/base/errors.js';
import { randomSeed } from '../core/base/random.js';
import type { Listener } from '../core/listeners/contract.js';
import { createRulebook } from '../core/listeners/create-rulebook.js';
import { wordsInPlay } from '../core/listeners/status-words.js';
import { describeEntry } from '../core/log/describe-entry.js';
import type { LogEntry } from '../core/log/entries.js';
import { fold } from '../core/log/record.js';
import type { Moment } from '../core/log/time.js';
import { viewOf as buildView } from '../core/rules/build-view.js';
import type { PlayerView, View } from '../core/rules/view.js';
import { parseLog, type Save } from '../core/saves/save.js';
import type { Setup, SetupInput } from '../core/setup/setup.js';
import type { Language } from '../text/language.js';
import type { Locale } from '../text/types.js';
import { answerOf } from './answer-of.js';
import { catalogueOf, type Catalogue } from './catalogue.js';
import { dealCards, type Deal } from './deal.js';
import { describeAnswer, type Answered, type DescribedAnswer } from './describe-answer.js';
import { describeCorrection, type DescribedCorrection } from './describe-correction.js';
import { describePlayer } from './describe-player.js';
import type { Game, GameOptions, RestoreOptions } from './game.js';
import { describeMoment, nameOf, wordsIn } from './names.js';
import { enterAgain, gameBefore } from './past.js';
import { hasPackagedText, isUsersOwn, withReplacements } from './replace-listeners.js';
import { RunningGame } from './running-game.js';
import { storyOf } from './story.js';

/** The package's functions and machines, for one list of cards and events. */
export interface Engine {
  /** Starts a game. Throws a `GameError` for a bad set-up. */
  createGame: (setup: SetupInput, options?: GameOptions) => Game;
  /** Opens a save at its prompt. Throws a `GameError` for a bad save. */
  restoreGame: (save: unknown, options?: RestoreOptions) => Game;
  /** The view that a log leads to. */
  replay: (log: readonly LogEntry[]) => View;
  /** A log entry as a sentence, in the game's language. */
  describeEntry: (entry: LogEntry, game: { readonly setup: Setup }) => string;
  /** The log entries worth telling, each death once. With `public`, only those that the table knows. */
  storyOf: typeof storyOf;
  /** A history entry in words: whose question it was, and what was answered. */
  describeAnswer: (entry: Answered, game: { readonly setup: Setup }) => DescribedAnswer;
  /** What the last correction changed, and what to tell the table; `null` unless `game.canTakeBack`. */
  describeCorrection: (game: Game) => DescribedCorrection | null;
  /** Short facts about a player of `game.view()`, less what his card already says. They are secret. */
  describePlayer: (player: PlayerView, game: { readonly setup: Setup }) => string[];
  /** The name of a turn's phase, such as "Night 2". */
  describeMoment: (moment: Moment, locale?: Locale) => string;
  /** The name of a card, event, title or option, or of an id such as `status.lover`. */
  labelOf: (id: string, locale?: Locale) => string;
  /** A player's name today. */
  nameOf: typeof nameOf;
  /** A copy of the game as it stood before `history[index]`. Throws a `GameError` for a bad index. */
  gameBefore: (game: Game, index: number) => Game;
  /** Does in a game what a history entry records. An answer goes to whatever the game asks now. */
  enterAgain: typeof enterAgain;
  /** The answer to the vote that a tally gives: its one leader, or nobody for a tie. Throws a refused tally's error. */
  answerOf: typeof answerOf;
  /** The names and descriptions of cards, events and house rules. */
  catalogue: (locale?: Locale) => Catalogue;
  /** Deals a deck, for a table without cards. The same seed gives the same deal. */
  deal: (players: SetupInput['players'], deck: SetupInput['deck'], seed?: number) => Deal;
  /** The root machine. Its input is a set-up or a save. */
  gameMachine: GameMachine;
  /** The save of a snapshot of `gameMachine`. */
  saveOf: (snapshot: { readonly context: GameContext }) => Save;
  /** Every machine by its id: the root, the phases, the chain and each listener. */
  machines: Readonly<Record<string, AnyStateMachine>>;
  /** Who listens, in the order of their calls. */
  listeners: readonly Listener[];
  /** Adds a language pack, or replaces the one with its `locale`. Throws a `TypeError` for a line of the wrong kind. */
  addLanguage: (pack: Language) => void;
  /** The codes of the languages that it has now. */
  locales: () => Locale[];
}

/** The second argument of `createEngine`. */
export interface EngineOptions {
  /** Language packs. English and French are built in. */
  languages?: readonly Language[];
}

/**
 * Builds the engine for a list of cards and events. One of your own replaces the package's of the same id.
 *
 * @example
 * const { createGame } = createEngine([...listeners, raven]);
 */
export function createEngine(listeners: readonly Listener[], { languages = [] }: EngineOptions = {}): Engine {
  const rulebook = createRulebook(Object.freeze(withReplacements(listeners)), isUsersOwn, hasPackagedText);
  for (const pack of languages) rulebook.languages.add(pack);
  const machines = Object.freeze(createMachines(rulebook));
  const launch =
    (kind: Launch['kind']) =>
    (source: unknown, options: RestoreOptions = {}): Game =>
      new RunningGame(machines.game, new Launch(kind, source, options.now, options.locale), options);

  return {
    createGame: launch('setup'),
    restoreGame: launch('save'),
    replay(log) {
      const entries = parseLog(rulebook, log);
      try {
        return buildView(fold(rulebook, entries, 0));
      } catch (cause) {
        throw new GameError(
          'invalid-save',
          rulebook.wordsIn('en').core.save.unplayable(messageOf(cause)),
          {},
          { cause },
        );
      }
    },
    describeEntry: (entry, { setup }) =>
      describeEntry(entry, wordsInPlay(rulebook, setup, 'source' in entry ? entry.source : undefined), (id) =>
        nameOf(id, { setup }),
      ),
    storyOf,
    describeAnswer: (entry, { setup }) => describeAnswer(rulebook, entry, setup),
    describeCorrection: (game) =>
      describeCorrection(game, launch('save')(game.save()), wordsInPlay(rulebook, game.setup)),
    describePlayer: (player, { setup }) => describePlayer(rulebook, player, setup),
    describeMoment: (moment, locale) => describeMoment(moment, wordsIn(rulebook, locale)),
    labelOf: (id, locale) => wordsIn(rulebook, locale).label(id),
    nameOf,
    gameBefore: (game, index) => gameBefore(launch('save'), game, index),
    enterAgain,
    answerOf,
    catalogue: (locale = 'en') => catalogueOf(rulebook, locale),
    deal: (players, deck, seed = randomSeed()) => dealCards(rulebook, { players, deck }, seed),
    gameMachine: machines.game,
    saveOf,
    machines,
    listeners: rulebook.listeners,
    addLanguage: (pack) => rulebook.languages.add(pack),
    locales: () => rulebook.languages.locales,
  };
}
