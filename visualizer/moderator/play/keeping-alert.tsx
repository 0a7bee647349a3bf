import { useEffect, useState } from 'react';
import type { Game } from 'werewolves-engine';
import { exportGame } from '../device/download.js';
import { Alert } from '../parts/controls.js';
import type { KeepingNotice } from '../store/kept-game.js';
import { useWords } from '../text/words.js';

/** Has the browser ask before the page is closed or reloaded. */
function askBeforeUnload(): () => void {
  const ask = (event: Event) => event.preventDefault();
  addEventListener('beforeunload', ask);
  return () => removeEventListener('beforeunload', ask);
}

export function KeepingAlert({ notice, game }: { notice: KeepingNotice; game: Game }) {
  const { text } = useWords();
  const [isDismissed, setDismissed] = useState(false);
  useEffect(() => (notice === 'unstored' ? askBeforeUnload() : undefined), [notice]);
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
