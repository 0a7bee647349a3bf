import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { createProgram } from '../src/cli/program.js';

const { name, exports } = JSON.parse(readFileSync('package.json', 'utf8'));

/** What a declaration file exports, through its re-exports, and whether each has a doc comment. */
function exportsOf(file) {
  const code = readFileSync(file, 'utf8');
  const load = (path) => exportsOf(join(dirname(file), path.replace(/\.js$/, '.d.ts')));
  const namesIn = (list) => list.match(/\w+(?=\s*(,|$))/g) ?? [];
  const found = new Map();
  const declarations = /(\*\/\n)?^export (?:declare )?(const|function|class|interface|type) (\w+)/gm;
  for (const [, comment, kind, id] of code.matchAll(declarations)) {
    if (!found.has(id))
      found.set(id, { isType: ['interface', 'type'].includes(kind), isDocumented: !!comment });
  }
  for (const [, path] of code.matchAll(/^export \* from '(.*)'/gm))
    for (const pair of load(path)) found.set(...pair);
  for (const [, onlyTypes, list, path] of code.matchAll(/^export (type )?\{([^}]*)\}(?: from '(.*)')?/gm)) {
    const sourceOf = (id) => path ?? new RegExp(`^import .*\\b${id}\\b.* from '(.*)'`, 'm').exec(code)[1];
    for (const id of namesIn(list))
      found.set(id, { ...load(sourceOf(id)).get(id), ...(onlyTypes && { isType: true }) });
  }
  return found;
}

const entries = Object.entries(exports)
  .filter(([, { types }]) => types)
  .map(([path, { types }]) => ({ entry: name + path.slice(1), names: [...exportsOf(types)] }));

function commandLines(command, parent = '') {
  const title = `${parent}${command.name()}`;
  const words = command.registeredArguments.map((word) =>
    word.required ? `<${word.name()}>` : `[${word.name()}]`,
  );
  return [
    [title, ...words].join(' '),
    ...command.options.map(({ flags, argChoices = [] }) => `  ${flags} ${argChoices.join('|')}`.trimEnd()),
    ...command.commands.flatMap((inner) => commandLines(inner, `${title} `)),
  ];
}

test('the exports, commands and flags are those of surface.txt', async () => {
  const exported = entries.flatMap(({ entry, names }) => [
    entry,
    ...names
      .map(([id, { isType }]) => `  ${isType ? 'type ' : ''}${id}`)
      .toSorted((a, b) => a.localeCompare(b, 'en')),
  ]);
  await expect([...exported, '', ...commandLines(createProgram()), ''].join('\n')).toMatchFileSnapshot(
    'surface.txt',
  );
});

test.each(entries)('$entry exports at run time the values that it declares', async ({ entry, names }) => {
  const values = names.filter(([, { isType }]) => !isType).map(([id]) => id);
  expect(new Set(Object.keys(await import(entry)))).toEqual(new Set(values));
});

test.each(entries)('every export of $entry has a doc comment', ({ names }) => {
  expect(names.filter(([, { isDocumented }]) => !isDocumented).map(([id]) => id)).toEqual([]);
});
