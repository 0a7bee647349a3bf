import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { useEffect } from 'react';
import { IconButton } from '../icon-button.js';
import type { Session } from '../sessions/session.js';
import { useText } from '../text/index.js';

const MILLISECONDS_A_STEP = 800;

interface Props {
  session: Session;
  plays: boolean;
  onPlay: (plays: boolean) => void;
}

/** Moves back and forth through a game. */
export function Transport({ session, plays, onPlay }: Props) {
  const text = useText().game;
  const { position, length, canGoForward } = session;

  useEffect(() => {
    if (!plays) return undefined;
    const timer = setInterval(
      () => (session.canGoForward ? session.forward() : onPlay(false)),
      MILLISECONDS_A_STEP,
    );
    return () => clearInterval(timer);
  }, [session, plays, onPlay]);

  function goTo(wanted: number): void {
    onPlay(false);
    session.goTo(wanted);
  }

  return (
    <section className="transport">
      <IconButton icon={ChevronFirst} label={text.first} disabled={position === 0} onClick={() => goTo(0)} />
      <IconButton
        icon={ChevronLeft}
        label={text.back}
        disabled={position === 0}
        onClick={() => goTo(position - 1)}
      />
      <IconButton
        icon={plays ? Pause : Play}
        label={plays ? text.pause : text.play}
        className="icon primary"
        disabled={!canGoForward}
        onClick={() => onPlay(!plays)}
      />
      <IconButton
        icon={ChevronRight}
        label={text.forward}
        disabled={!canGoForward}
        onClick={() => session.forward()}
      />
      <IconButton
        icon={ChevronLast}
        label={text.last}
        disabled={position === length}
        onClick={() => goTo(length)}
      />
      <span className="count">
        {position} / {length}
      </span>
      <input
        type="range"
        aria-label={text.position}
        max={length}
        value={position}
        onChange={({ target }) => goTo(target.valueAsNumber)}
      />
    </section>
  );
}
