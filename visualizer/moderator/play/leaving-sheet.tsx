import { Download } from 'lucide-react';
import type { Game } from 'werewolves-engine';
import { exportGame } from '../device/download.js';
import { Confirm } from '../parts/confirm.js';
import { Button } from '../parts/controls.js';
import { useWords } from '../text/words.js';

/** Asks before a game that is stored nowhere is left. */
export function LeavingSheet({
  game,
  onLeave,
  onClose,
}: {
  game: Game;
  onLeave: () => void;
  onClose: () => void;
}) {
  const { text } = useWords();
  return (
    <Confirm title={text.leaving.ask} action={text.leaving.action} onConfirm={onLeave} onClose={onClose}>
      <p>{text.leaving.loss}</p>
      <Button look="primary" icon={Download} onClick={() => exportGame(game)}>
        {text.games.export}
      </Button>
    </Confirm>
  );
}
