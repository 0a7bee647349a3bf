import { readdirSync, readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';
import { entries } from './entries.config.js';

/**
 * Tests name the source, and get its build, which Node loads by itself. Through Vitest's own loader the engine takes
 * several times as long to import, and runs slower too. `npm test` builds first.
 */
const fromTheBuild: Plugin = {
  name: 'from-the-build',
  enforce: 'pre',
  async resolveId(id, importer) {
    const source = relative('.', (await this.resolve(id, importer))?.id ?? '.');
    return /^(src|roles|machines)\W.*\.ts$/.test(source)
      ? resolve('dist', source.replace(/ts$/, 'js'))
      : null;
  },
};

const testsIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.test\.tsx?$/.test(file))
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`);

// With these, `npm test` would take over five minutes on some machines.
const SLOW = [
  'test/cli/paths.test.ts',
  'test/mafia/win-rates.test.ts',
  'test/simulate/exact-rates.test.ts',
  'test/simulate/suggested-decks.test.ts',
];

const quick = testsIn('test').filter(
  (file) => !SLOW.includes(file) && !/^test\/(browser|webkit|postgres|package)\//.test(file),
);

/** True if the file mocks something, or may give the package's own engine a language, as the command and the server do. */
const changesItsProcess = (file: string) =>
  /^test\/(cli|server|soak)\//.test(file) ||
  /\bvi\.|addLanguage|loadLanguage|support\/languages/.test(readFileSync(file, 'utf8'));

const project = (name: string, include: string[], isolate = true) => ({
  resolve: { alias: entries },
  plugins: [fromTheBuild],
  test: {
    name,
    // A test takes `openai` away from the model agent, which only Vitest's loader can do.
    server: { deps: { external: [/\/dist\//], inline: [/\/dist\/src\/mafia\/(index|agents\/model)/] } },
    include,
    isolate,
    setupFiles: isolate ? [] : ['test/support/leaves-no-language.ts'],
    // The tests read English, whatever the language of the machine.
    env: { LC_ALL: 'en_US.UTF-8' },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

// `unit`, `isolated` and `slow` need only Node. The others need Chromium, WebKit, PostgreSQL and the npm registry.
export default defineConfig({
  test: {
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: '100%',
    projects: [
      // These files share their processes, since a new one runs the engine slowly until V8 has compiled it.
      project(
        'unit',
        quick.filter((file) => !changesItsProcess(file)),
        false,
      ),
      project('isolated', quick.filter(changesItsProcess)),
      project('slow', SLOW),
      project('browser', testsIn('test/browser')),
      project('webkit', testsIn('test/webkit')),
      project('postgres', testsIn('test/postgres')),
      project('package', testsIn('test/package')),
    ],
  },
});
