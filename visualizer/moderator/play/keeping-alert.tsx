import { useState } from 'react';
import type { Game } from 'werewolves-engine';
import { exportGame } from '../device/download.js';
import { Alert } from '../parts/controls.js';
import type { KeepingNotice } from '../store/kept-game.js';
import { useWords } from '../text/words.js';

export function KeepingAlert({ notice, game }: { notice: KeepingNotice; game: Game }) {
  const { text } = useWords();
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  return (
    <Alert onDismiss={() => setDismissed(true)}>
      {text.keeping[notice]}{' '}
      {notice === 'unstored' && (
        <button type="button" className="link" onClick={() => exportGame(game)}>
          {text.games.export}
        </button>
      )}
    </Alert>
  );
}
