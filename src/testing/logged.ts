import type { LogEntry } from '../core/log/entries.js';

/** The entries that a script's answers, deaths, marks and cards already tell of. */
const TOLD_ELSEWHERE: readonly LogEntry['type'][] = [
  'game-started',
  'cards-set-aside',
  'phase-started',
  'card-learned',
  'card-ruled-out',
  'status-lost',
  'title-gained',
  'title-lost',
  'event-played',
  'vote-held',
  'player-died',
  'death-explained',
  'player-leaving',
  'game-won',
];

function wordsOf(entry: LogEntry, asked: ReadonlySet<string>): readonly (string | null)[] {
  if (TOLD_ELSEWHERE.includes(entry.type)) return [];
  if (entry.type === 'card-shown') return entry.card === null ? [entry.player, 'card-hidden'] : [];
  if (entry.type === 'action') {
    const { action, by, targets, choices, secret } = entry;
    return secret && !asked.has(action) ? [...by, action, ...targets, ...choices] : [];
  }
  if (entry.type === 'status-gained') {
    const { player, status, until, withCard } = entry;
    const terms = [
      ...(until ? [`until ${until.phase} ${until.turn}`] : []),
      ...(withCard ? ['with card'] : []),
    ];
    return terms.length > 0 ? [player, `status.${status}`, ...terms] : [];
  }
  if (entry.type === 'event-ended') return [entry.type, entry.event];
  return [entry.type, 'player' in entry ? entry.player : null];
}

/** Returns, in a few words each, the entries that nothing else in a script shows. `asked` has the ids of its prompts. */
export const untoldEntries = (entries: readonly LogEntry[], asked: ReadonlySet<string>): string[] =>
  entries.flatMap((entry) => {
    const words = wordsOf(entry, asked);
    return words.length > 0 ? words.filter((word) => word !== null).join(' ') : [];
  });
