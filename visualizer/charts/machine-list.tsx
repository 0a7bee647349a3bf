import { useState } from 'react';
import { aboutMachine, allMachines, groupOf, GROUPS } from './machines.js';
import type { Running } from './sessions/session.js';
import { useLocale, useText } from './text/index.js';

/** Without case, accents, spaces or hyphens. */
const loose = (text: string) =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

export function MachineList({ shown, running }: { shown: string; running: readonly Running[] }) {
  const locale = useLocale();
  const text = useText().machines;
  const [sought, setSought] = useState('');
  const found = [...allMachines.keys()].filter((id) =>
    [id, aboutMachine(id, locale).name ?? ''].some((name) => loose(name).includes(loose(sought))),
  );
  const groups = GROUPS.map((group) => ({ group, ids: found.filter((id) => groupOf(id) === group) }));

  return (
    <nav className="machines" aria-label={text.title}>
      <input
        type="search"
        aria-label={text.search}
        placeholder={text.search}
        value={sought}
        onChange={({ target }) => setSought(target.value)}
      />
      <div className="groups">
        {groups
          .filter(({ ids }) => ids.length > 0)
          .map(({ group, ids }) => (
            <section key={group}>
              <h2>{text.groups[group]}</h2>
              {ids.map((id) => (
                <a key={id} href={`#${id}`} aria-current={id === shown} title={aboutMachine(id, locale).name}>
                  {id}
                  {running.some(({ machine }) => machine === id) && <i title={text.running} />}
                </a>
              ))}
            </section>
          ))}
        {found.length === 0 && <p className="quiet">{text.nothingFound}</p>}
      </div>
    </nav>
  );
}
