import { FolderOpen } from 'lucide-react';
import { useRef, useState } from 'react';
import { IconButton } from '../icon-button.js';
import { readGames, type Filed } from '../sessions/read-games.js';
import type { Session } from '../sessions/session.js';
import { TABLES } from '../sessions/tables.js';
import { messageOf, useLocale, useText } from '../text/index.js';

interface Shelf {
  readonly name: string;
  readonly games: readonly Filed[];
  readonly chosen: number;
}

/** Starts a game, or opens one from a file. A file that is refused leaves the present game as it is. */
export function GameChooser({ onStart }: { onStart: (session: Session) => void }) {
  const locale = useLocale();
  const { game: text, file: fileText } = useText();
  const picker = useRef<HTMLInputElement>(null);
  const [table, setTable] = useState<keyof typeof TABLES>('classic');
  const [shelf, setShelf] = useState<Shelf>();
  const [warnings, setWarnings] = useState<readonly string[]>([]);
  const refuse = (name: string, error: unknown) => setWarnings([fileText.refused(name, messageOf(error))]);

  function startTable(): void {
    setShelf(undefined);
    setWarnings([]);
    onStart(TABLES[table](locale));
  }

  function open(next: Shelf): void {
    // One bad script must not hide the others of its file.
    if (next.games.length > 1) setShelf(next);
    try {
      const opened = (next.games[next.chosen] as Filed).open(locale);
      setShelf(next);
      setWarnings(opened.warnings);
      onStart(opened.session);
    } catch (error) {
      refuse(next.name, error);
    }
  }

  function read(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // So that the same file can be opened again after an edit.
    input.value = '';
    if (!file) return;
    readGames(file, locale).then(
      (games) => open({ name: file.name, games, chosen: 0 }),
      (error: unknown) => refuse(file.name, error),
    );
  }

  return (
    <section className="chooser">
      <div className="buttons">
        <select
          aria-label={text.table}
          value={table}
          onChange={({ target }) => setTable(target.value as typeof table)}
        >
          {Object.entries(text.tables).map(([id, name]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <button type="button" onClick={startTable}>
          {text.start}
        </button>
        <IconButton
          icon={FolderOpen}
          label={text.open}
          title={text.openHint}
          onClick={() => picker.current?.click()}
        />
        <input ref={picker} type="file" hidden onChange={({ target }) => read(target)} />
      </div>
      {shelf && <p className="quiet">{shelf.name}</p>}
      {shelf && shelf.games.length > 1 && (
        <select
          aria-label={text.script}
          value={shelf.chosen}
          onChange={({ target }) => open({ ...shelf, chosen: Number(target.value) })}
        >
          {shelf.games.map(({ title }, place) => (
            <option key={place} value={place}>
              {title ?? text.untitled(place + 1)}
            </option>
          ))}
        </select>
      )}
      {warnings.length > 0 && <p role="alert">{warnings.join('\n')}</p>}
    </section>
  );
}
