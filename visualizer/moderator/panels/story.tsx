import { describeEntry, type Game, type LogEntry, type Phase } from 'werewolves-engine';
import { PHASE_ICONS } from '../parts/icons.js';
import { runsOf } from '../parts/lists.js';
import { useWords } from '../text/words.js';

export const momentOf = ({ turn, phase }: { turn: number; phase: Phase }): string => `${turn} ${phase}`;

export function MomentHeading({ turn, phase }: { turn: number; phase: Phase }) {
  const { text } = useWords();
  const Icon = PHASE_ICONS[phase];
  return (
    <h3 className="moment" data-phase={phase}>
      <Icon aria-hidden /> {text.phases[phase](turn)}
    </h3>
  );
}

const UNTOLD = new Set<string>(['phase-started', 'card-ruled-out', 'status-lost']);
const PASSING_STATUSES = new Set(['dying', 'untold']);

/** Leaves out the engine's bookkeeping, and a death that another entry tells with its cause. */
function isTold(entry: LogEntry, phase: readonly LogEntry[]): boolean {
  if (entry.type === 'status-gained') return !PASSING_STATUSES.has(entry.status);
  if (entry.type === 'player-died')
    return !phase.some((other) => other.type === 'death-explained' && other.player === entry.player);
  return !UNTOLD.has(entry.type);
}

/** All that has happened, secrets included. */
export function Story({ game }: { game: Game }) {
  return runsOf(game.log, momentOf).map((entries) => {
    const [{ seq, turn, phase }] = entries;
    const told = entries.filter((entry) => isTold(entry, entries));
    return (
      told.length > 0 && (
        <div key={seq} className="story" data-phase={phase}>
          <MomentHeading turn={turn} phase={phase} />
          <ul>
            {told.map((entry) => (
              <li key={entry.seq} data-type={entry.type}>
                {describeEntry(entry, game)}
              </li>
            ))}
          </ul>
        </div>
      )
    );
  });
}
