import type { LogEntry } from '../core/log/entries.js';

/** Marks that last only until a later entry tells what came of them. */
const PASSING_STATUSES = new Set(['dying', 'untold']);

function isBookkeeping(entry: LogEntry): boolean {
  if (entry.type === 'status-gained') return PASSING_STATUSES.has(entry.status);
  return entry.type === 'card-ruled-out' || (entry.type === 'status-lost' && entry.secret);
}

/** The same for both entries of one death: the public one, and the secret one with its cause. */
const deathKey = (entry: LogEntry) => `${entry.turn} ${entry.phase} ${'player' in entry ? entry.player : ''}`;

/** The log entries worth telling, each death once. With `public`, only those that the table knows. */
export function storyOf(
  { log }: { readonly log: readonly LogEntry[] },
  options: { readonly public?: boolean | undefined } = {},
): LogEntry[] {
  const told = log.filter((entry) => !isBookkeeping(entry) && !(options.public && entry.secret));
  const explained = new Set(told.filter(({ type }) => type === 'death-explained').map(deathKey));
  return told.filter((entry) => entry.type !== 'player-died' || !explained.has(deathKey(entry)));
}
