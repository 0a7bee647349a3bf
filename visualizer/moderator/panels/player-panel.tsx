import { DoorOpen, Maximize, Pencil } from 'lucide-react';
import { useState } from 'react';
import type { Game, PlayerView, Result } from 'werewolves-engine';
import { Alert, Button, Caption } from '../parts/controls.js';
import { Sheet, ShownCard } from '../parts/dialogs.js';
import { CardIcon } from '../parts/icons.js';
import { useWords } from '../text/words.js';

export function PlayerPanel({
  game,
  player,
  onClose,
}: {
  game: Game;
  player: PlayerView;
  onClose: () => void;
}) {
  const { text, label, description } = useWords();
  const [name, setName] = useState(player.name);
  const [refusal, setRefusal] = useState<string>();
  const [isShowing, setShowing] = useState(false);
  const { id, card } = player;
  const settle = (result: Result) => (result.ok ? onClose() : setRefusal(result.error.message));

  return (
    <Sheet title={player.name} onClose={onClose}>
      {card && (
        <>
          <p className="row">
            <CardIcon card={card} />
            <Caption name={label(card)} hint={description(card)} />
          </p>
          <Button icon={Maximize} onClick={() => setShowing(true)}>
            {text.table.show}
          </Button>
        </>
      )}
      <form
        className="name-entry"
        onSubmit={(event) => {
          event.preventDefault();
          settle(game.rename(id, name));
        }}
      >
        <input
          value={name}
          aria-label={text.table.name}
          autoComplete="off"
          onChange={({ target }) => setName(target.value)}
        />
        <Button type="submit" icon={Pencil} disabled={name === player.name}>
          {text.table.rename}
        </Button>
      </form>
      {refusal && <Alert>{refusal}</Alert>}
      {player.alive && !player.leaving && game.prompt.phase !== 'over' && (
        <>
          <Button look="danger" icon={DoorOpen} onClick={() => settle(game.remove(id))}>
            {text.table.remove}
          </Button>
          <p className="hint">{text.table.removeHint}</p>
        </>
      )}
      {card && isShowing && <ShownCard card={card} isExplained onClose={() => setShowing(false)} />}
    </Sheet>
  );
}
