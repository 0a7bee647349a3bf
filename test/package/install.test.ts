import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';

const { version, exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const INSTALL_TIMEOUT = 900_000;

const scratch = mkdtempSync(join(tmpdir(), 'werewolves-package-'));
afterAll(() => rmSync(scratch, { recursive: true }));

// The test runner's NODE_ENV would pack the app with React's development build.
const ENV = { ...process.env, NO_COLOR: '1', NODE_ENV: undefined };

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', env: ENV });
const tool = (name) => resolve('node_modules/.bin', name);

const tarball = join(scratch, `werewolves-engine-${version}.tgz`);
beforeAll(() => void run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch), INSTALL_TIMEOUT);

test('publint and arethetypeswrong find nothing', () => {
  expect(run('.', tool('publint'), '--strict', tarball)).toContain('All good');
  const report = JSON.parse(run('.', tool('attw'), tarball, '--profile', 'esm-only', '--format', 'json'));
  expect(Object.keys(report.analysis.entrypoints)).toEqual(Object.keys(exports));
});

const PROGRAM = `
import { createGame, gameMachine, type Prompt } from 'werewolves-engine';
import { chartToMermaid } from 'werewolves-engine/inspect';
import { createMafiaGame, randomAgent } from 'werewolves-engine/mafia';
import { createGameService } from 'werewolves-engine/service';
import { simulate } from 'werewolves-engine/simulate';
import { randomPlayer } from 'werewolves-engine/testing';
import { createActor } from 'xstate';

const setup = { players: ['Ann', 'Bo', 'Cy', 'Di'], deck: { werewolf: 1, villager: 3 } };
const game = createGame(setup);
const pick = randomPlayer(1);
while (game.prompt.phase !== 'over') game.answer(pick(game));
const prompt: Prompt = (await createGameService().start(setup)).prompt;
// @ts-expect-error The types are real: a number is no answer.
const refused = game.answer(7);

console.log(JSON.stringify([
  refused.ok,
  prompt.id,
  createActor(gameMachine, { input: setup }).start().getSnapshot().matches('setup'),
  chartToMermaid(gameMachine).includes('stateDiagram'),
  (await createMafiaGame({ seed: 1, speed: 'instant', agents: () => randomAgent() }).run()).winner !== null,
  (await simulate(setup, { games: 200, seed: 1 })).games,
]));
`;

describe.each([
  ['the packed file', tarball],
  // What is committed, not the working tree.
  ['a git URL', `git+${pathToFileURL(resolve('.')).href}`],
])('installed from %s', (_, source) => {
  const app = mkdtempSync(join(scratch, 'app-'));
  const werewolves = join(app, 'node_modules/.bin/werewolves');

  beforeAll(() => {
    writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
    run(app, 'npm', 'install', '--engine-strict', '--no-audit', '--no-fund', source);
  }, INSTALL_TIMEOUT);

  test('every entry type-checks and runs', () => {
    writeFileSync(join(app, 'main.ts'), PROGRAM);
    run(
      app,
      tool('tsc'),
      '--strict',
      '--skipLibCheck',
      '--module',
      'nodenext',
      '--target',
      'es2023',
      'main.ts',
    );
    expect(JSON.parse(run(app, process.execPath, 'main.js'))).toEqual([
      false,
      'game.welcome',
      true,
      true,
      true,
      200,
    ]);
  });

  test('the command runs', () => {
    expect(run(app, werewolves, '--version').trim()).toBe(version);
    expect(run(app, werewolves, 'run', resolve('test/scripts/hunter.yaml'))).toMatch(
      /(\d+) of \1 scripts? passed/,
    );
    expect(run(app, werewolves, 'chart', 'witch', '--format', 'svg')).toContain('<svg');
  });

  test('it holds the manual, and the examples that the manual names', () => {
    const installed = readdirSync(join(app, 'node_modules/werewolves-engine'), { recursive: true });
    expect(installed).toEqual(
      expect.arrayContaining(['docs/embedding.md', 'docs/images/app.png', 'examples/base-box.yaml']),
    );
  });

  test('the command serves the web app', async () => {
    const server = spawn(werewolves, ['app', '--port', '0'], { cwd: app });
    onTestFinished(() => void server.kill());
    const [url] = /http:\/\/(127\.0\.0\.1|localhost):\d+\/?/.exec(String(await once(server.stdout, 'data')));
    for (const page of ['index.html', 'charts.html']) {
      expect(await (await fetch(new URL(page, url))).text()).toContain('<script');
    }
  });
});
