import { setImmediate as nextTask } from 'node:timers/promises';
import colors from 'picocolors';
import { failuresOf, TOO_MANY_FAILURES } from '../../mafia/arena/figures.js';
import { Folder, lockFolder } from '../../mafia/arena/folder.js';
import { hashOf } from '../../mafia/arena/hash.js';
import type { Agent } from '../../mafia/core/agent.js';
import type { MafiaEvent } from '../../mafia/core/events.js';
import { sideOf } from '../../mafia/core/roster.js';
import { mafiaText } from '../../mafia/core/text.js';
import { FAILURES, SIDES, type Side } from '../../mafia/core/types.js';
import type { MafiaGame } from '../../mafia/game.js';
import { parseOptions, type CheckedOptions, type MafiaOptions } from '../../mafia/options.js';
import { addGame, emptyScore, gameOfSeries, withEntrants, type Score } from '../../mafia/series.js';
import { wilsonInterval } from '../../simulate/interval.js';
import type { Locale } from '../../text/types.js';
import { EXIT } from '../failure.js';
import { mafiaCommandTexts } from '../language.js';
import { printable } from '../printable.js';
import { withProgress } from '../progress.js';
import { toolLocale } from '../system-locale.js';
import { choiceFor } from './agents.js';
import type { MafiaFlags } from './flags.js';

const REPORT_VERSION = 1;

function agentName(flags: MafiaFlags, side: Side): string {
  const choice = choiceFor(flags, side);
  return choice.kind === 'model' ? `model:${choice.model}` : choice.kind;
}

/** What `--json` prints, and `--out` keeps. */
function summaryOf(score: Score, names: Record<Side, string>, seed: number) {
  const { games } = score;
  const of = (side: Side) => {
    const { wins, turns, failures } = score[side];
    return {
      agent: names[side],
      wins,
      winRate: wins / games,
      interval: wilsonInterval(wins, games),
      turns,
      failures,
    };
  };
  const undecided = games - score.town.wins - score.mafia.wins;
  return { version: REPORT_VERSION, seed, games, undecided, town: of('town'), mafia: of('mafia') };
}

function report(summary: ReturnType<typeof summaryOf>, locale: Locale): string[] {
  const text = mafiaCommandTexts(locale).series;
  const { failureCount } = mafiaText(locale);
  const rates = new Intl.NumberFormat(locale, { style: 'percent', minimumFractionDigits: 1 });
  const sides = SIDES.flatMap((side) => {
    const { agent, wins, winRate, interval, turns, failures } = summary[side];
    const failed = failuresOf({ failures });
    const causes = FAILURES.map((reason) => failureCount[reason](failures[reason])).join(', ');
    return [
      '',
      colors.bold(text.sides[side](printable(agent))),
      `  ${text.wins(wins, rates.format(winRate), rates.format(interval.low), rates.format(interval.high))}`,
      `  ${text.failures(failed, turns, causes)}`,
      ...(failed > turns * TOO_MANY_FAILURES
        ? [`  ${colors.red(text.unsound(rates.format(failed / turns)))}`]
        : []),
    ];
  });
  const { games, seed, undecided } = summary;
  return [text.title(games, seed), ...sides, ...(undecided > 0 ? ['', text.undecided(undecided)] : [])];
}

/** Plays the games one by one, until the last or a Ctrl-C. */
async function playGames(
  options: CheckedOptions,
  games: number,
  locale: Locale,
  onGame: (index: number, events: readonly MafiaEvent[]) => void,
): Promise<Score> {
  const score = emptyScore();
  let game: MafiaGame | undefined;
  const isInterrupted = () => process.exitCode === EXIT.interrupted;
  function interrupt(): void {
    process.exitCode = EXIT.interrupted;
    game?.stop();
  }
  process.once('SIGINT', interrupt);
  await withProgress(mafiaCommandTexts(locale).series.progress, games, async (onProgress) => {
    while (score.games < games && !isInterrupted()) {
      game = gameOfSeries(options, score.games);
      await game.run();
      if (isInterrupted()) break;
      const events = game.events('observer');
      onGame(score.games, events);
      addGame(score, events);
      onProgress(score.games);
      // A game of bots never waits, so the bar and Ctrl-C would not get their turn.
      await nextTask();
    }
  }).finally(() => process.off('SIGINT', interrupt));
  return score;
}

/** Plays many games, and reports on those that were finished, after a Ctrl-C too. */
export async function playSeries(
  given: MafiaOptions & { locale: Locale },
  agents: Record<Side, Agent>,
  flags: MafiaFlags & { games: number },
): Promise<void> {
  const options = parseOptions({
    ...given,
    timing: { reveal: 0, ...given.timing },
    agents: ({ role }) => agents[sideOf(role)],
  } satisfies MafiaOptions);
  const names = { town: agentName(flags, 'town'), mafia: agentName(flags, 'mafia') };
  const { seed, deck: roles, maxDays = null } = options;
  const others = hashOf([
    options.names,
    given.locale,
    options.timing,
    flags.speed,
    flags.baseUrl,
    flags.think,
  ]);
  const identity = { kind: 'series', seed, games: flags.games, roles, maxDays, ...names, flags: others };
  // A model plays differently each time, so a second run would replace the games that this one reports on.
  const unlock = flags.out === undefined ? undefined : lockFolder(flags.out, toolLocale);
  try {
    const folder = flags.out === undefined ? undefined : new Folder(flags.out, identity, toolLocale);
    const score = await playGames(options, flags.games, given.locale, (index, events) =>
      folder?.writeGame(index, withEntrants(events, names)),
    );
    if (score.games === 0) return;
    const summary = summaryOf(score, names, seed);
    console.log(flags.json ? JSON.stringify(summary, null, 2) : report(summary, given.locale).join('\n'));
    folder?.writeResults(summary);
  } finally {
    unlock?.();
  }
}
