import type { Phase } from 'werewolves-engine';
import type { RoomView } from 'werewolves-engine/room';
import { MomentHeading, momentOf } from '../../moderator/panels/story.js';
import { Sheet } from '../../moderator/parts/dialogs.js';
import { runsOf } from '../../moderator/parts/lists.js';
import { useWords } from '../../moderator/text/words.js';
import { Deck } from '../lobby/deck.js';
import { useRoom } from '../room-context.js';
import { useText } from '../text/index.js';
import { usePickName } from './use-pick-name.js';

interface RecordProps {
  view: RoomView;
  onClose: () => void;
}

/** The latest phase first, since that is what one looks for. */
function Timeline({ lines }: { lines: readonly { turn: number; phase: Phase; text: string }[] }) {
  return runsOf(lines, momentOf)
    .map((run, place) => (
      <div key={place} className="story">
        <MomentHeading turn={run[0].turn} phase={run[0].phase} />
        <ul>
          {run.map(({ text }, line) => (
            <li key={line}>{text}</li>
          ))}
        </ul>
      </div>
    ))
    .toReversed();
}

/** It is tall whatever it holds, so its size tells a neighbour nothing. */
export function NewsSheet({ view, onClose }: RecordProps) {
  const { records } = useText();
  return (
    <Sheet title={records.news} onClose={onClose} isTall>
      <p className="hint">{view.news.length > 0 ? records.newsHint : records.noNews}</p>
      <Timeline lines={view.news} />
    </Sheet>
  );
}

/** All that is public: the cards in play, the events, the earlier ballots and what the narrator has said. */
export function VillageSheet({ view, onClose }: RecordProps) {
  const { records, marks, notices } = useText();
  const { text, label, description, moment, list } = useWords();
  const { room } = useRoom();
  const nameOf = usePickName();
  const known = view.players.filter(({ card, titles }) => card !== null || titles.length > 0);
  return (
    <Sheet title={records.village} onClose={onClose} isTall>
      <Deck />
      {known.length + view.activeEvents.length > 0 && (
        <section>
          <h3>{records.known}</h3>
          {known.map(({ id, name, card, titles, alive }) => (
            <p key={id}>
              <b>
                <bdi>{name}</bdi>
              </b>{' '}
              ·{' '}
              {[
                ...[card ?? [], titles].flat().map(label),
                ...(alive ? [] : [text.reasons['target-is-dead']]),
              ].join(' · ')}
            </p>
          ))}
          {view.activeEvents.map((id) => (
            <p key={id}>
              <b>{label(id)}</b> · {description(id)}
            </p>
          ))}
        </section>
      )}
      {view.polls.map(({ turn, ballots }, place) => (
        <details key={place}>
          <summary>{records.poll(place + 1, moment({ turn, phase: 'day' }))}</summary>
          <ul>
            {Object.entries(ballots).map(([voter, picks]) => (
              <li key={voter}>
                <bdi>{nameOf(voter)}</bdi> →{' '}
                <bdi>{picks.length > 0 ? list(picks.map(nameOf)) : marks.nobody}</bdi>
              </li>
            ))}
          </ul>
        </details>
      ))}
      <Timeline lines={view.narration} />
      {room.notices.map(({ number, kind, seat }) => (
        <p key={number} className="hint">
          {notices[kind](nameOf(seat))}
        </p>
      ))}
    </Sheet>
  );
}
