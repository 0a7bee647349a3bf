import type { RoomPublicView } from 'werewolves-engine/room';
import { useText } from '../text/index.js';
import { usePickName } from './use-pick-name.js';

type Ballots = RoomPublicView['ballots'];

/** The ballots being cast, or the day's last ones while their outcome is told. */
export function ballotsShown({ step, phase, turn, ballots, polls }: RoomPublicView): Ballots {
  const last = polls.at(-1);
  return step === 'line' && phase === 'day' && last?.turn === turn ? last.ballots : ballots;
}

/** How many ballots name each player. What they weigh is the engine's business. */
export function BallotCount({ view }: { view: RoomPublicView }) {
  const text = useText();
  const nameOf = usePickName();
  const picks = Object.values(ballotsShown(view)).flat();
  const counts = [...new Set(picks)].map((id) => [id, picks.filter((pick) => pick === id).length] as const);
  if (counts.length === 0) return null;
  return (
    <ul className="tags ballot-count" aria-label={text.game.ballots}>
      {counts
        .toSorted(([, a], [, b]) => b - a)
        .map(([id, count]) => (
          <li key={id} className="tag">
            <bdi>{nameOf(id)}</bdi> <b>{count}</b>
          </li>
        ))}
    </ul>
  );
}
