import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';
import * as main from 'werewolves-engine';

const posix = (path) => path.replaceAll(sep, '/');
const sources = (folder) =>
  readdirSync(folder, { recursive: true })
    // Mafia is a game apart, and the room stands on the game. Each has layers of its own.
    .filter(
      (file) =>
        /\.tsx?$/.test(file) &&
        !file.startsWith(`mafia${sep}`) &&
        !(folder === 'machines' && file.startsWith(`room${sep}`)),
    )
    .map((file) => ({ file: posix(join(folder, file)), code: readFileSync(join(folder, file), 'utf8') }));

const importsOf = (folder) =>
  sources(folder).flatMap(({ file, code }) =>
    Array.from(code.matchAll(/(?:from |import ?\(?)'(\.[^']*)'/g), ([, path]) => ({
      file,
      imported: posix(join(dirname(file), path)),
    })),
  );

const CARD_FOLDERS = ['werewolves', 'villagers', 'ambiguous', 'loners', 'titles', 'table', 'new-moon'];

test.each([
  ['src/core', /^src\/(core|text|ids)\//],
  ['machines', /^(machines\/(?!mafia)|src\/core\/|src\/text\/)/],
  ['src/mafia/core', /^src\/(mafia\/core|core|text)\//],
  ['machines/mafia', /^(machines\/mafia|src\/mafia\/core|src\/core)\//],
  ['src/room/core', /^src\/(room\/core|core|game|text|simulate\/bots)\//],
  ['machines/room', /^src\/(room\/core|core)\//],
  ['roles/kit', /^(roles\/kit|src\/core|src\/text|src\/ids)\//],
  ...CARD_FOLDERS.map((folder) => [`roles/${folder}`, /^(roles\/kit\/index\.js$|src\/text\/\w+\/cards\/)/]),
  ['visualizer', /^(visualizer\/|(entries|page-engine)\.config)/],
])('%s imports only from %s', (folder, allowed) => {
  const imports = importsOf(folder);
  expect(imports).not.toEqual([]);
  expect(imports.filter(({ imported }) => !allowed.test(imported))).toEqual([]);
});

/** The first circle of imports that is found, as the files along it. Imports of types count. */
function findCircle(imports) {
  const withoutEnding = (path) => path.replace(/\.[jt]sx?$/, '');
  const importedBy = new Map();
  for (const { file, imported } of imports)
    importedBy.set(withoutEnding(file), [...(importedBy.get(withoutEnding(file)) ?? []), imported]);
  const cleared = new Set();
  function search(file, trail) {
    if (trail.includes(file)) return [...trail.slice(trail.indexOf(file)), file];
    if (cleared.has(file)) return undefined;
    for (const imported of importedBy.get(file) ?? []) {
      const circle = search(withoutEnding(imported), [...trail, file]);
      if (circle) return circle;
    }
    cleared.add(file);
    return undefined;
  }
  return imports.map(({ file }) => search(withoutEnding(file), [])).find(Boolean);
}

test('no imports run in a circle', () => {
  const imports = [
    'src',
    'src/mafia',
    'machines',
    'machines/mafia',
    'machines/room',
    'roles',
    'visualizer',
  ].flatMap(importsOf);
  expect(findCircle(imports)).toBeUndefined();
  const planted = { file: 'src/core/log/time.ts', imported: 'src/core/log/entries.js' };
  expect(findCircle([...imports, planted])).toContain('src/core/log/time');
});

const withoutComments = (code) => code.replaceAll(/\/\*[^]*?\*\/|(?<=^|\s)\/\/.*/gm, '');

/** The ids of the listeners and their events and questions, and the statuses and causes that `roles/` spells out. */
function namesOfCards() {
  const code = sources('roles')
    .map((source) => source.code)
    .join('\n');
  const constants = new Map(
    Array.from(code.matchAll(/const ([A-Z_]+) = '(.*)'/g), (match) => match.slice(1)),
  );
  const uses =
    /(?:\b(?:gainStatus|deathsOf|kill)\((?:[^()']|\([^()]*\))*?, |cause: )(?:'([^']+)'|([A-Z_]+)\b)/g;
  return new Set([
    ...main.listeners.flatMap(({ id, events = {}, questions }) => [id, ...Object.keys(events), ...questions]),
    ...Array.from(code.matchAll(uses)).flatMap(
      ([, spelt, constant]) => spelt ?? constants.get(constant) ?? [],
    ),
  ]);
}

/** True if the code has the name as a string, as the start of a dotted one, or as a transition's target. */
function spells(code, name) {
  const exact = name.replaceAll('.', '\\.');
  return new RegExp(`['"\`]${exact}['"\`.]|→ [\\w.]*\\b${exact}['"\`]`).test(code);
}

// Cards use these too, but the engine defines them.
const THE_ENGINES_OWN = ['identify', 'reveal', 'away', 'borrowed'];

// What programs written against release 1 rely on.
const RELEASED = {
  'src/core/released/cause-order.ts': ['event', 'poison', 'rusty-sword', 'werewolf-attack'],
  'src/core/released/stepping-forward.ts': ['devoted-servant', 'devoted-servant.swap'],
  'src/core/released/view-fields.ts': ['charmed', 'infected', 'lover', 'model'],
  // A value of the house rule `tie`, which the set-up has in every engine.
  'src/core/rules/votes.ts': ['sheriff'],
};

// Here `event` is a kind of card, not the cause of death.
const SAME_WORD = { 'src/core/listeners/languages.ts': ['event'], 'src/core/setup/find-card.ts': ['event'] };

test('the core, the phases, the testing tools and the bots name nothing of a card', () => {
  const names = [...namesOfCards()].filter((name) => !THE_ENGINES_OWN.includes(name)).toSorted();
  expect(names).toEqual(
    expect.arrayContaining([
      'witch',
      'eclipse',
      'event.draw',
      'doomed',
      'rascal',
      'heartbreak',
      'hunter-shot',
    ]),
  );
  const named = ['src/core', 'machines', 'src/testing', 'src/simulate/bots']
    .flatMap(sources)
    .map(({ file, code }) => [file, names.filter((name) => spells(withoutComments(code), name))])
    .filter(([, found]) => found.length > 0);
  expect(Object.fromEntries(named)).toEqual({ ...RELEASED, ...SAME_WORD });
});

test('all that the cards are written with is public', () => {
  const used = CARD_FOLDERS.flatMap((folder) => sources(`roles/${folder}`)).flatMap(({ code }) =>
    (/import \{([^}]*)\} from '..\/kit\/index.js'/.exec(code)?.[1] ?? '')
      .split(',')
      .map((name) => name.trim()),
  );
  expect(used).toContain('pickPlayers');
  expect(used.filter((name) => name && !name.startsWith('type ') && !(name in main))).toEqual([]);
});
