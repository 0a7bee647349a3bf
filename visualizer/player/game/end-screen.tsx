import { RotateCcw } from 'lucide-react';
import { useLayoutEffect } from 'react';
import type { RoomPublicView } from 'werewolves-engine/room';
import { holdTaps } from '../../moderator/device/taps.js';
import { Button } from '../../moderator/parts/controls.js';
import { FinalCard, WinningSide } from '../../moderator/parts/ending.js';
import { useWords } from '../../moderator/text/words.js';
import { Banners } from '../parts/banners.js';
import { TitleBar } from '../parts/page.js';
import { useRoom } from '../room-context.js';
import { useText } from '../text/index.js';
import { SpokenLine } from './moment.js';

export function EndScreen({ view }: { view: RoomPublicView }) {
  const { end } = useText();
  const { text } = useWords();
  const { room, isOpener, isOnline, unanswered, nameOf, send } = useRoom();
  const { winner, players, ending } = view;
  const isBusy = !isOnline || unanswered.some(({ type }) => type !== 'pick');
  // A tap that was meant for the game must not start the next one.
  useLayoutEffect(holdTaps, []);
  return (
    <div className="screen over">
      <TitleBar />
      <Banners />
      <main className="end" tabIndex={0}>
        <div className="column">
          <div className="victory">
            <WinningSide winner={winner} />
            <SpokenLine view={view} />
          </div>
          <section>
            <h3>{text.end.cards}</h3>
            <ul className="rows">
              {players.map(({ id, name, alive }) => (
                <FinalCard
                  key={id}
                  player={{ id, name, card: ending?.cards[id] ?? null }}
                  facts={alive ? [] : [end.dead]}
                  winner={winner}
                />
              ))}
            </ul>
          </section>
          <section className="story">
            <h3>{text.end.story}</h3>
            <ul>
              {ending?.story.map((sentence, place) => (
                <li key={place}>{sentence}</li>
              ))}
            </ul>
          </section>
        </div>
      </main>
      <footer className="setup-foot">
        {isOpener ? (
          <div className="start">
            <Button disabled={isBusy} onClick={() => send({ type: 'to-lobby' })}>
              {end.toLobby}
            </Button>
            <Button
              look="primary"
              icon={RotateCcw}
              disabled={isBusy}
              onClick={() => send({ type: 'rematch' })}
            >
              {text.end.rematch}
            </Button>
          </div>
        ) : (
          <p>{end.waiting(nameOf(room.opener))}</p>
        )}
      </footer>
    </div>
  );
}
