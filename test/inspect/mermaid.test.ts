import { expect, test } from 'vitest';
import { listeners, machines } from 'werewolves-engine';
import { chartToMermaid } from 'werewolves-engine/inspect';
import { mafiaMachines } from 'werewolves-engine/mafia';
import { radio, shipped } from './sample-machines.js';

/** The diagram's lines, with each state's name in place of its key. */
function linesOf(machine) {
  const source = chartToMermaid(machine);
  const names = new Map(
    Array.from(source.matchAll(/state "(.*)" as (\w+)/g), ([, name, key]) => [key, name]),
  );
  return source
    .split('\n')
    .map((line) => line.trim().replace(/\bs\d+(any)?\b/g, (key) => names.get(key) ?? '???'));
}

test('the Witch’s diagram has her questions and branches', () => {
  expect(linesOf(machines.witch)).toEqual(
    expect.arrayContaining([
      'stateDiagram-v2',
      '[*] --> wake',
      'heal : asks witch.heal',
      'mayHeal --> heal : [canHeal]',
      'mayHeal --> mayPoison : else',
      'done --> [*]',
    ]),
  );
});

test('a hub lists its listeners in the order of their calls', () => {
  const called = listeners.filter(({ hooks }) => hooks.night);
  expect(linesOf(machines.night).filter((line) => line.startsWith('calls : ('))).toEqual(
    called.map(({ id }, place) => `calls : (${place + 1}) ${id}`),
  );
});

test('a group’s end leaves from the group, and not from any of its states', () => {
  expect(linesOf(mafiaMachines['mafia-night'])).toContain('acting --> done : done');
});

test('every arrow joins states that are declared', () => {
  for (const [id, machine] of shipped) expect(linesOf(machine).join('\n'), id).not.toContain('???');
});

test('regions are divided, and punctuation stays text', () => {
  const lines = linesOf(radio);
  expect(lines).toContain('--');
  expect(lines).toContain(
    'off --> last : #60;i#62;#34;ON#34;#59; now#58; #37;#37; [and(charged, not(locked))]',
  );
});
