import type { RoomView } from 'werewolves-engine/room';
import { useWords } from '../../moderator/text/words.js';
import { useRoom } from '../room-context.js';
import { useText } from '../text/index.js';
import { isQuiet, type Choice } from './use-choice.js';
import { usePickName } from './use-pick-name.js';

interface QuestionProps {
  view: RoomView;
  choice: Choice;
}

/** So few candidates are named, since they are hard to make out on a dark screen. */
const MOST_NAMED = 2;

function useGuidance({ view, choice: { picked = [], progress } }: QuestionProps): string | undefined {
  const { game } = useText();
  const { text, list } = useWords();
  const { refusal, isOnline, isOpener, room, nameOf: nameOfSeat } = useRoom();
  const nameOf = usePickName();
  const { ask, me, players, paused, phase } = view;
  if (paused) return isOpener ? undefined : game.pausedUntil(nameOfSeat(room.opener));
  if (refusal?.isOfPick) return refusal.code === 'stale-answer' ? game.tooLate : refusal.message;
  if (!ask) {
    if (isQuiet(view)) return game.pretend;
    if (phase === 'setup') return game.lookAtCard;
    if (players.some(({ id, alive }) => id === me.id && !alive)) return game.dead;
    return phase === 'dawn' ? game.lookAtNews : undefined;
  }
  if (progress === 'sending') return isOnline ? game.sending : game.kept;
  if (progress === 'short') return text.play.picked(picked.length, ask.min);
  if (ask.kind === 'confirm') return progress === 'stored' ? game.waitsForOthers : game.debateHint;
  if (progress === 'stored') {
    const labelOf = (id: string) =>
      (ask.kind === 'options' && ask.options.find((option) => option.id === id)?.label) || nameOf(id);
    return picked.length > 0 ? game.stored(list(picked.map(labelOf))) : game.passed;
  }
  if (ask.kind === 'players' && ask.candidates.length > 0 && ask.candidates.length <= MOST_NAMED)
    return game.only(list(ask.candidates.map(nameOf)));
  return text.play.pick(ask.min, ask.max);
}

/** His question, or in its place what he learned tonight. The box is the same size whatever it holds. */
export function Question(props: QuestionProps) {
  const { game } = useText();
  const { description } = useWords();
  const { view, choice } = props;
  const { ask, news, turn, phase } = view;
  const guidance = useGuidance(props);
  const latest = news.findLast((item) => item.turn === turn && item.phase === phase && phase === 'night');
  const heading = ask?.text ?? latest?.text;
  return (
    <div
      className="question"
      aria-live="polite"
      data-ask={ask?.id}
      data-progress={ask ? choice.progress : undefined}
    >
      {heading ? <h2>{heading}</h2> : isQuiet(view) && <h2>{game.noQuestion}</h2>}
      <p>{guidance}</p>
      {ask?.kind === 'options' && choice.picked?.map((id) => <p key={id}>{description(id)}</p>)}
    </div>
  );
}

/** The answers that are not seats. In a quiet step every phone has this row, and it takes taps. */
export function Answers({ view, choice }: QuestionProps) {
  const { game, tools } = useText();
  const { isOpener, isOnline, send } = useRoom();
  const { ask, paused } = view;
  const { picked, toggle, pass } = choice;
  if (paused) {
    return (
      <div className="answers">
        {isOpener && (
          <button type="button" disabled={!isOnline} onClick={() => send({ type: 'resume' })}>
            {tools.resume}
          </button>
        )}
      </div>
    );
  }
  const options = ask?.kind === 'options' ? ask.options : [];
  const mayPass = ask ? ask.min === 0 : isQuiet(view);
  const passing = {
    players: view.step === 'ballot' ? game.abstain : game.nobody,
    options: game.none,
    confirm: game.ready,
  };
  return (
    <div className="answers">
      {options.map(({ id, label }) => (
        <button
          key={id}
          type="button"
          aria-pressed={picked?.includes(id) ?? false}
          onClick={() => toggle(id)}
        >
          {label}
        </button>
      ))}
      {mayPass && (
        <button type="button" aria-pressed={picked?.length === 0} onClick={pass}>
          {passing[ask?.kind ?? 'players']}
        </button>
      )}
    </div>
  );
}
