import { ExternalLink, Unplug } from 'lucide-react';
import { useEffect, useId, useRef, useState } from 'react';
import { inspectGame } from 'werewolves-engine/inspect';
import type { Session } from './sessions/session.js';
import { messageOf, useLocale, useText } from './text/index.js';

/** Connects a game to the Stately inspector, after a warning. Consent is for one game only. */
export function StatelyButton({ game }: Pick<Session, 'game'>) {
  const locale = useLocale();
  const text = useText().stately;
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const [connection, setConnection] = useState<{ game: Session['game']; disconnect: () => void }>();
  const [failure, setFailure] = useState<string>();
  const live = connection?.game === game ? connection : undefined;
  useEffect(() => live?.disconnect, [live]);

  function ask(): void {
    setFailure(undefined);
    dialog.current?.showModal();
  }

  function connect(): void {
    try {
      if (game) setConnection({ game, disconnect: inspectGame(game, { locale }) });
      dialog.current?.close();
    } catch (error) {
      setFailure(messageOf(error));
    }
  }

  const Icon = live ? Unplug : ExternalLink;
  return (
    <>
      <button type="button" disabled={!game} onClick={live ? () => setConnection(undefined) : ask}>
        <Icon size={15} aria-hidden /> {live ? text.disconnect : text.open}
      </button>
      <dialog ref={dialog} aria-labelledby={titleId}>
        <h2 id={titleId}>{text.title}</h2>
        <p>{text.warning}</p>
        {failure && <p role="alert">{failure}</p>}
        <div className="buttons">
          <button type="button" onClick={() => dialog.current?.close()}>
            {text.cancel}
          </button>
          <button type="button" className="primary" onClick={connect}>
            {text.confirm}
          </button>
        </div>
      </dialog>
    </>
  );
}
