import { Pause } from 'lucide-react';
import type { PublicPlayer } from 'werewolves-engine';
import type { Ask, RoomPublicView } from 'werewolves-engine/room';
import { Seats, type SeatLook } from '../../moderator/parts/seats.js';
import { useWords } from '../../moderator/text/words.js';
import { useRoom } from '../room-context.js';
import { useText } from '../text/index.js';
import { ballotsShown } from './ballots.js';
import { Countdown } from './moment.js';
import type { Choice } from './use-choice.js';
import { usePickName } from './use-pick-name.js';

interface VillageProps {
  view: RoomPublicView;
  endsAt: number | null;
  ask?: Ask | null;
  /** Given while the seats take taps. */
  choice?: Choice | undefined;
}

/** The seats, with what each has picked as far as this device may know, round the countdown. */
export function Village({ view, endsAt, ask, choice }: VillageProps) {
  const text = useText();
  const { room, seat, isOnline } = useRoom();
  const { series } = useWords();
  const nameOf = usePickName();
  const shown = view.step === 'ballot' || !ask ? ballotsShown(view) : ask.picks;
  const candidates = ask?.kind === 'players' ? ask.candidates : undefined;

  function remarkOn(id: string) {
    const picks = shown[id];
    if (picks && ask?.kind === 'confirm') return `✓ ${text.marks.ready}`;
    if (picks) return `→ ${picks.length > 0 ? series(picks.map(nameOf)) : text.marks.nobody}`;
    if (id === seat) return text.marks.you;
    if (view.bots.includes(id)) return text.marks.bot;
    return room.seats.some((each) => each.id === id && !each.isConnected) ? text.marks.offline : undefined;
  }

  function lookOf({ id, name, card, titles, alive }: PublicPlayer): SeatLook {
    const isOffered = candidates?.includes(id) ?? alive;
    const remark = remarkOn(id);
    return {
      id,
      name,
      card,
      titles,
      isDead: !alive,
      isLit: !alive && isOffered,
      remark,
      reason: choice && !isOffered ? (remark ?? '') : undefined,
    };
  }

  return (
    <Seats
      seats={view.players.map(lookOf)}
      picked={choice && (ask?.kind === 'options' ? [] : (choice.picked ?? []))}
      onPick={choice && (ask && !candidates ? () => undefined : choice.toggle)}
    >
      {view.paused ? (
        <>
          <Pause aria-hidden /> <strong role="status">{text.game.paused}</strong>
        </>
      ) : (
        isOnline && endsAt !== null && view.step !== 'line' && <Countdown endsAt={endsAt} />
      )}
    </Seats>
  );
}
