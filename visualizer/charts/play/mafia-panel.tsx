import { describeMafiaEvent, describePostMortem, postMortem } from 'werewolves-engine/mafia';
import { isChunk, type MafiaSession } from '../sessions/mafia-session.js';
import { useLocale } from '../text/index.js';
import { Latest, Record } from './record.js';

export function MafiaPanel({ session }: { session: MafiaSession }) {
  const locale = useLocale();
  const { events, players } = session;

  const log = () => (
    <Latest items={events.filter((event) => !isChunk(event))}>
      {(event) => (
        <li
          key={event.seq}
          title={event.type}
          {...(event.type === 'PHASE_CHANGED' && { className: 'heading', 'data-phase': event.to })}
        >
          {describeMafiaEvent(event, { players }, locale)}
        </li>
      )}
    </Latest>
  );

  const review = () =>
    describePostMortem(postMortem(events), locale).map(({ title, lines }) => (
      <ol key={title}>
        <li className="heading">{title}</li>
        {lines.map((line, place) => (
          <li key={place}>{line}</li>
        ))}
      </ol>
    ));

  return <Record pages={{ log, review }} />;
}
