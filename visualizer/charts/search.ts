import { listeners } from 'werewolves-engine';
import { allMachines, listenerOf } from './machines.js';
import { texts } from './text/index.js';

/** Without case, accents, spaces or hyphens. */
const loose = (text: string) =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replaceAll('œ', 'oe')
    .replace(/[^\p{L}\p{N}]/gu, '');

interface Entry {
  readonly id: string;
  readonly names: readonly string[];
  /** What it brings to a game, such as a status or a house rule, and its rule. */
  readonly words: readonly string[];
}

function entryOf(id: string): Entry {
  const listener = listenerOf(id);
  const languages = Object.values(listener?.text ?? {}).flatMap((text) => text ?? []);
  const cards = languages.flatMap((text) => [text, ...Object.values(text.cards ?? {})]);
  const names = [
    id,
    ...Object.keys(listener?.events ?? {}),
    ...cards.flatMap(({ name, aliases = [] }) => [name, ...aliases]),
  ];
  const words = [
    ...(listener?.questions ?? []),
    ...languages.flatMap(({ labels = {} }) => Object.values(labels)),
    ...languages.flatMap(({ houseRules = {} }) =>
      Object.entries(houseRules).flatMap(([rule, { name }]) => [rule, name]),
    ),
    ...cards.map(({ description }) => description),
    ...Object.values(texts).map(({ machines }) => machines.descriptions[id] ?? ''),
    allMachines.get(id)?.root.description ?? '',
  ];
  return { id, names: names.map(loose), words: words.map(loose) };
}

const ENTRIES = [...new Set([...allMachines.keys(), ...listeners.map(({ id }) => id)])].map(entryOf);

/** The ids of the machines and listeners with such a name, in any language. If there is none, of those that speak of it. */
export function search(typed: string): string[] {
  const sought = loose(typed);
  if (!sought) return [...allMachines.keys()];
  const among = (field: 'names' | 'words') =>
    ENTRIES.filter((entry) => entry[field].some((text) => text.includes(sought))).map(({ id }) => id);
  return among('names').length > 0 ? among('names') : among('words');
}
