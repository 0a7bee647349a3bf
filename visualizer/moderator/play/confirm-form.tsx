import { ArrowRight, Maximize } from 'lucide-react';
import { useState } from 'react';
import type { Game, Prompt } from 'werewolves-engine';
import { Button } from '../parts/controls.js';
import { ShownCard } from '../parts/dialogs.js';
import { CardIcon, PHASE_ICONS } from '../parts/icons.js';
import { Seats } from '../parts/seats.js';
import { useWords } from '../text/words.js';
import { seatsOf } from './seats-of.js';
import { TimerControls } from './timer-controls.js';
import type { Timer } from './use-timer.js';

interface ConfirmProps {
  game: Game;
  prompt: Prompt & { kind: 'confirm' };
  timer: Timer;
  onConfirm: () => void;
}

/** When the app has dealt, each player is shown his card before the first night. */
function DealtCards({ game }: { game: Game }) {
  const { text } = useWords();
  const [shown, setShown] = useState<string>();
  const [seen, setSeen] = useState<string[]>([]);
  const { players } = game.view();
  const card = players.find(({ id }) => id === shown)?.card;
  const show = (id: string) => {
    setShown(id);
    setSeen([...seen, id]);
  };
  return (
    <>
      <Seats seats={players.map(({ id, name }) => ({ id, name }))} picked={seen} onPick={show}>
        <small>{text.play.showDealt}</small>
      </Seats>
      {card && <ShownCard card={card} isExplained onClose={() => setShown(undefined)} />}
    </>
  );
}

function Scenery({ game, prompt, timer }: Omit<ConfirmProps, 'onConfirm'>) {
  const { text, label, catalogue } = useWords();
  const { known, players } = game.setup;
  if (prompt.id === 'day.debate') return <TimerControls timer={timer} />;
  if (game.history.length === 0 && known.length === players.length) return <DealtCards game={game} />;
  if (prompt.result !== undefined) {
    return (
      <p className="result">
        <CardIcon card={prompt.result} />
        {label(prompt.result)}
      </p>
    );
  }
  const PhaseIcon = PHASE_ICONS[prompt.phase];
  const called = catalogue.cards.find(({ id }) => prompt.id.startsWith(`${id}.`));
  const sign = called ? <CardIcon card={called.id} /> : <PhaseIcon aria-hidden />;
  return (
    <>
      <div className="emblem">{sign}</div>
      <div className="overview">
        <Seats seats={seatsOf(game, prompt, text)}>{sign}</Seats>
      </div>
    </>
  );
}

export function ConfirmForm({ onConfirm, ...scene }: ConfirmProps) {
  const { text } = useWords();
  const [isShowing, setShowing] = useState(false);
  const [wasShown, setWasShown] = useState(false);
  const { result, say } = scene.prompt;
  // A result that is not read aloud is for one player's eyes.
  const secret = say === undefined ? result : undefined;
  const putAway = () => {
    setShowing(false);
    setWasShown(true);
  };
  return (
    <>
      <div className="choices">
        <Scenery {...scene} />
      </div>
      <div className="actions" data-stacked={secret && !wasShown ? 'upwards' : 'downwards'}>
        {secret && (
          <Button look={wasShown ? undefined : 'primary'} icon={Maximize} onClick={() => setShowing(true)}>
            {text.play.show}
          </Button>
        )}
        <Button look={secret && !wasShown ? undefined : 'primary'} icon={ArrowRight} onClick={onConfirm}>
          {text.play.next}
        </Button>
      </div>
      {secret && isShowing && <ShownCard card={secret} onClose={putAway} />}
    </>
  );
}
