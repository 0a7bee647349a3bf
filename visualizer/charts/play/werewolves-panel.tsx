import { describeEntry, type Game } from 'werewolves-engine';
import type { HookCall } from 'werewolves-engine/inspect';
import { cardNames } from '../machines.js';
import type { WerewolvesSession } from '../sessions/werewolves-session.js';
import { useLocale, useText } from '../text/index.js';
import { PromptForm } from './prompt-form.js';
import { Latest, Record } from './record.js';

function Call({ call, game }: { call: HookCall; game: Game }) {
  const { game: gameText, record: text } = useText();
  const { turn, phase, caller, hook, listener, states, entries, done } = call;
  return (
    <li className={done ? 'call' : 'call open'}>
      <p className="who">
        <a href={`#${caller}`}>{hook}</a> → <a href={`#${listener}`}>{listener}</a>
        <small>{gameText.moment(gameText.phases[phase], turn)}</small>
      </p>
      <code>{states.map((path) => path.split('.').at(-1)).join(' › ')}</code>
      {entries.map((entry) => (
        <p key={entry.seq}>{describeEntry(entry, game)}</p>
      ))}
      {(!done || entries.length === 0) && <p className="quiet">{done ? text.nothingLogged : text.waiting}</p>}
    </li>
  );
}

function Trace({ session: { trace, game } }: { session: WerewolvesSession }) {
  const text = useText().record;
  const calls = trace.calls();
  if (calls.length === 0) return <p className="quiet">{text.noCalls}</p>;
  return <Latest items={calls}>{(call, place) => <Call key={place} call={call} game={game} />}</Latest>;
}

function Log({ game }: { game: Game }) {
  const text = useText().record;
  return (
    <Latest items={game.log}>
      {(entry) => (
        <li
          key={entry.seq}
          className={entry.type === 'phase-started' ? 'heading' : undefined}
          title={entry.type}
        >
          {describeEntry(entry, game)} {entry.secret && <small>{text.secret}</small>}
        </li>
      )}
    </Latest>
  );
}

function Players({ game }: { game: Game }) {
  const text = useText().record;
  const names = cardNames(useLocale());
  return (
    <ol>
      {game.view().players.map(({ id, name, card, alive }) => (
        <li key={id} className={alive ? undefined : 'quiet'}>
          <b>{name}</b> {names.get(card ?? '') ?? '?'} {!alive && <small>{text.dead}</small>}
        </li>
      ))}
    </ol>
  );
}

export const WerewolvesPanel = ({ session }: { session: WerewolvesSession }) => (
  <>
    <PromptForm session={session} />
    <Record
      pages={{
        trace: () => <Trace session={session} />,
        log: () => <Log game={session.game} />,
        players: () => <Players game={session.game} />,
      }}
    />
  </>
);
