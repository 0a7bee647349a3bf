import { distinct } from '../../core/base/lists.js';
import type { Facts } from '../../core/listeners/contract.js';
import type { SetupInput } from '../../core/setup/setup.js';
import type { GameOptions } from '../../game/game.js';
import * as builtIn from '../../index.js';
import { pathWords } from '../../text/path-words.js';
import type { Locale } from '../../text/types.js';
import { transitionName, transitionsTaken } from '../chart-parts.js';
import { split, type Covered } from '../coverage.js';
import { runScript, type ScriptResult } from '../run-script.js';
import type { Script } from '../script.js';
import { factsOf } from '../true-cards.js';
import { dealerFor, type PathEngine } from './dealt-setup.js';
import { writeFinding, type Finding } from './findings/troubles.js';
import { transitionsInPlay } from './in-play.js';
import { DEFAULT_LIMIT } from './limit.js';
import { describeOutcome, titlesOf, type Wording } from './outcomes/describe.js';
import { expectedOutcomes } from './outcomes/expected.js';
import { Explorer } from './outcomes/explorer.js';
import { concerns, isBare, outcomeOf, type Key } from './outcomes/outcome.js';
import { createProbe } from './outcomes/probe.js';
import { select } from './outcomes/select.js';
import { findRoutes } from './routes.js';
import { writeScript } from './write-script.js';

/** The second argument of `findPaths`. */
export interface PathOptions {
  /** The id of a listener, of a phase or of the chain. By default, `game`: whole games. */
  through?: string;
  /** The most answers that the search may try. By default, 5,000. */
  limit?: number;
  /** An engine with cards of your own; by default, the package's. */
  engine?: PathEngine;
}

/** One way through a chart, or one whole game. */
export interface Path {
  readonly title: string;
  /** The chart's transitions in the order taken; for a whole game, those of every chart, once each. */
  readonly transitions: readonly string[];
  /** A game that takes this path, with what the engine made of it as its expectations. */
  readonly script: Script;
  /** Plays the script on the engine that it was found with. */
  readonly run: (options?: GameOptions) => ScriptResult;
}

/** What `findPaths` gives. */
export interface Paths {
  readonly paths: readonly Path[];
  /** The transitions of the charts that the set-up puts in play. Those left may need other cards or house rules. */
  readonly transitions: Covered;
  /** What can come of the rules in play, each in a sentence, such as `Witch: "witch.heal" is passed`. */
  readonly outcomes: Covered;
  /** Stalemates, throws and spoken secrets. */
  readonly findings: readonly Finding[];
  /** True if the search had more to try. */
  readonly stoppedAtLimit: boolean;
}

/** What the command adds to the options. */
export interface Reporting {
  /** The language of the outcomes and the findings; by default, the set-up's. */
  readonly locale?: Locale;
  readonly onProgress?: (answers: number) => void;
}

const WHOLE_GAMES = 'game';

const wordingIn = ({ rulebook }: Facts, locale: Locale): Wording => ({
  text: pathWords(locale),
  words: rulebook.wordsIn(locale),
});

/** Returns what `through` may be with a set-up. */
export const chartsInPlay = (engine: PathEngine, setup: SetupInput): string[] =>
  distinct(
    transitionsInPlay(engine.machines, factsOf(engine.createGame(setup))).map(
      ({ source }) => source.machine.id,
    ),
  );

/**
 * Searches the games of a set-up for a few that show every outcome of its rules, or of one listener's, and for
 * holes in them. The same arguments give the same paths. Throws a `GameError` for a bad set-up.
 *
 * @example
 * const scripts = findPaths(setup).paths.map(({ script }) => script);
 * writeFileSync('paths.json', JSON.stringify(scripts));
 */
export const findPaths = (setup: SetupInput, options: PathOptions = {}): Paths =>
  searchPaths(setup, options, {});

export function searchPaths(setup: SetupInput, options: PathOptions, reporting: Reporting): Paths {
  const { through = WHOLE_GAMES, limit = DEFAULT_LIMIT, engine = builtIn } = options;
  if (!(limit >= 1)) throw new RangeError('The limit must be at least 1.');
  const isWhole = through === WHOLE_GAMES;
  const facts = factsOf(engine.createGame(setup));
  const { locale = facts.setup.locale, onProgress = () => {} } = reporting;
  // Players leave only in the search for outcomes, and a phase has none.
  const hasOutcomes = isWhole || facts.listeners.has(through);
  const inPlay = transitionsInPlay(engine.machines, facts, hasOutcomes)
    .filter(({ source }) => isWhole || source.machine.id === through)
    .map(transitionName);
  if (inPlay.length === 0) throw new RangeError(`This set-up has no chart "${through}" to go through.`);

  const isWanted = (key: Key) => hasOutcomes && (isWhole || concerns(key, through));
  const deal = dealerFor(engine, setup);
  const probe = createProbe(facts.rulebook);
  const explorer = new Explorer(probe, deal, isWanted);
  let moves = 0;
  const { routes, movesLeft } = isWhole
    ? { routes: [], movesLeft: limit }
    : findRoutes(through, {
        engine,
        deal,
        limit,
        onMove: () => onProgress((moves += 1)),
        onTrouble: ({ dealtSetup, picks }) => explorer.try({ dealtSetup, phases: [], trail: picks }),
      });
  const stoppedAtLimit = explorer.search(movesLeft, (answers) => onProgress(limit - movesLeft + answers));
  explorer.shorten();
  const { trials, idle } = select(explorer, probe);

  const titles = titlesOf(
    trials.map(({ keys }) => keys),
    wordingIn(facts, facts.setup.locale),
  );
  const games = [
    ...routes,
    ...trials.map(({ played }, place) => ({
      played,
      title: isWhole ? (titles[place] as string) : `${through}: ${titles[place]}`,
      transitions: undefined,
    })),
  ];
  const paths = games.map(({ title, played, transitions }): Path => {
    const script = { title, ...writeScript(engine, played, explorer.prospects) };
    const run: Path['run'] = (given) => runScript(script, { ...given, engine });
    return { title, transitions: transitions ?? transitionsOf(run, through), script, run };
  });

  const wording = wordingIn(facts, locale);
  const seen = [...explorer.shownBy.keys()].filter(
    (key) => isBare(key) && outcomeOf(key)[0] !== 'transition',
  );
  const expected = [
    ...expectedOutcomes(facts, [...explorer.prospects.causes]),
    ...explorer.prospects.outcomes,
  ].filter(isWanted);
  const describe = (key: Key) => describeOutcome(key, wording);
  return {
    paths,
    transitions: split(inPlay, new Set(paths.flatMap(({ transitions }) => transitions))),
    outcomes: {
      covered: seen
        .filter((key) => !idle.has(key))
        .map(describe)
        .toSorted(),
      left: [
        ...distinct(expected)
          .filter((key) => !explorer.shownBy.has(key))
          .map(describe),
        ...Array.from(idle, (key) => wording.text.makesNoDifference(describe(key))),
      ].toSorted(),
    },
    findings: Array.from(explorer.troubles.values(), (trouble) =>
      writeFinding(engine, trouble, wording.text),
    ),
    stoppedAtLimit,
  };
}

/** Returns the transitions that a script takes in one chart, or in all, once each. */
function transitionsOf(run: Path['run'], through: string): string[] {
  const taken = new Set<string>();
  run({
    inspect(event) {
      for (const transition of transitionsTaken(event))
        if (through === WHOLE_GAMES || transition.source.machine.id === through)
          taken.add(transitionName(transition));
    },
  });
  return [...taken];
}
