import { dirname, join } from 'node:path';
import colors from 'picocolors';
import { GameError } from '../../core/base/errors.js';
import { failuresOf, figuresIn } from '../../mafia/arena/figures.js';
import { PAGE } from '../../mafia/arena/folder.js';
import { run } from '../../mafia/arena/run.js';
import { arenaText } from '../../mafia/arena/text.js';
import type { ArenaOptions, ArenaResults } from '../../mafia/arena/types.js';
import { EXIT } from '../failure.js';
import { mafiaCommandText } from '../language.js';
import { printable } from '../printable.js';
import { namingFile } from '../read-file.js';
import { widthOf } from '../screen/measure.js';
import { toolLocale } from '../system-locale.js';
import { readArena } from './arena-file.js';
import { createWarner } from './warner.js';

const figures = figuresIn(toolLocale);
const { arena: text, series } = mafiaCommandText;

const BAR = 24;
/** In a log, progress gets about this many lines. */
const LOGGED_STEPS = 20;

function leaderboard({ entrants }: ArenaResults): string[] {
  const { entrant, rating, interval, wins, failures, tokens, cost } = arenaText(toolLocale).columns;
  const rows = [
    [entrant, rating, interval, wins, failures, tokens, cost],
    ...entrants.map((each, place) => [
      `${place + 1}. ${printable(each.name)}`,
      figures.rating(each),
      figures.interval(each),
      `${each.wins}/${each.games}`,
      figures.whole(failuresOf(each)),
      figures.tokens(each),
      figures.cost(each.cost),
    ]),
  ];
  const padded = (cell: string, column: number) => {
    const gap = ' '.repeat(Math.max(...rows.map((row) => widthOf(row[column] ?? ''))) - widthOf(cell));
    return column === 0 ? cell + gap : gap + cell;
  };
  return rows.map((row, index) => (index === 0 ? colors.bold : String)(row.map(padded).join('  ')));
}

/** One line on stderr, which a terminal rewrites in place, with messages above it. */
function createStatus() {
  const { stderr } = process;
  let line = '';
  let step = -1;
  const redraw = (above = '') => stderr.write(stderr.isTTY ? `\r\u001b[K${above}${line}` : above);
  const onProgress: ArenaOptions['onProgress'] = ({ played, planned, tokens, cost }) => {
    const spent = tokens > 0 ? ` · ${text.spent(figures.whole(tokens), figures.cost(cost))}` : '';
    const bar = stderr.isTTY ? ` ${'█'.repeat(Math.floor((BAR * played) / planned)).padEnd(BAR, '░')}` : '';
    line = `${series.progress} ${played}/${planned}${spent}${bar}`;
    if (stderr.isTTY) line = line.slice(0, (stderr.columns || Infinity) - 1);
    const reached = Math.floor((LOGGED_STEPS * played) / planned);
    redraw(stderr.isTTY || reached === step ? '' : `${line}\n`);
    step = reached;
  };
  return {
    onProgress,
    print: (message: string) => void redraw(`${printable(message)}\n`),
    erase() {
      line = '';
      redraw();
    },
  };
}

/** Plays the arena of a file, or what is left of it, and prints the leaderboard. */
export async function arena(file: string, out: string): Promise<void> {
  const given = await readArena(file);
  const status = createStatus();
  const warn = createWarner(status.print);
  const interruption = new AbortController();
  const interrupt = () => interruption.abort();
  process.once('SIGINT', interrupt);
  const results = await run(
    given,
    {
      out,
      modulesFrom: dirname(file),
      locale: toolLocale,
      signal: interruption.signal,
      onProgress: status.onProgress,
      onError: warn,
    },
    status.print,
  )
    .catch((error: unknown) => {
      throw error instanceof GameError && error.code === 'invalid-setup' ? namingFile(file, error) : error;
    })
    .finally(() => {
      process.off('SIGINT', interrupt);
      status.erase();
    });
  const warnings = figures.warnings(results).map((warning) => colors.red(printable(warning)));
  const page = printable(text.page(join(out, PAGE)));
  console.log([figures.summary(results), '', ...leaderboard(results), '', ...warnings, page].join('\n'));
  if (results.status === 'outage') process.exitCode = EXIT.failed;
  if (interruption.signal.aborted) process.exitCode = EXIT.interrupted;
}
