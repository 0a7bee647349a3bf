import assert from 'node:assert';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { findPaths } from '../../dist/src/testing/index.js';
import { attempt, measure } from './attempt.js';
import { cached, hashOf } from './cache.js';
import * as designer from './designer.js';
import { evaluate, load } from './modules.js';
import { sourcesIn } from './mutants.js';
import { LIMIT, TABLES } from './tables.js';
import { collect } from './vitest.js';

// A check is { id, text, steps, ms, reached, run }: a generated script, or one test.

const textsOf = (files) => files.map((file) => readFileSync(file, 'utf8'));
const mutated = hashOf(textsOf(['roles', 'machines'].flatMap(sourcesIn)));
const generator = hashOf(textsOf(sourcesIn('src/testing')));

const MOST_STEPS = 1_500_000;

/** Returns two checks for each script: with the cards unknown, and known. They must pass on the unchanged code. */
export async function scriptChecks(scripts, engineOf = () => undefined) {
  const checks = [];
  for (const script of scripts)
    for (const known of [false, true]) {
      const id = hashOf([script, known]);
      const run = () =>
        assert(load('src/testing/run-script.ts').runScript(script, { known, engine: engineOf() }).ok);
      const result = await cached('script', [id, mutated], () => measure(run, MOST_STEPS));
      const text = JSON.stringify(script);
      assert.equal(result.status, 'passed', text);
      checks.push({ ...result, id, text, script, run, group: deckOf(script) });
    }
  return checks;
}

const deckOf = ({ seats }) => String(seats.map(([, card]) => card).toSorted());

/** Generates a table's scripts, on the unchanged code, which must have no hole. */
const generate = (setup, engine, ...inputs) =>
  cached('generated', [setup, LIMIT, mutated, generator, ...inputs], () => {
    const { paths, findings } = findPaths(setup, { limit: LIMIT, engine });
    assert.deepEqual(findings, []);
    return paths.map(({ script }) => script);
  });

const DESIGNER = 'test/mutate/designer.js';

/** Returns the checks of the scripts for an engine with a designer's cards. */
export async function designerChecks() {
  const scripts = [];
  for (const setup of designer.tables)
    scripts.push(...(await generate(setup, designer.engine, textsOf([DESIGNER]))));
  const checks = await scriptChecks(scripts, () => load(DESIGNER).engine);
  // The kit does its work as cards are defined, so no check is seen to reach it.
  return checks.map((check) => ({ ...check, group: `${check.group} /kit.` }));
}

export async function generateScripts() {
  const tables = [];
  for (const setup of TABLES) tables.push(await generate(setup));
  return tables;
}

export const STORED = 'test/generated.jsonl';

/** Returns the scripts that `test/generated.test.ts` and `test/scripts.test.ts` play. */
export const keptScripts = () => [
  ...readFileSync(STORED, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line)),
  ...load('test/support/scripts.ts').scripts.map(({ script }) => script),
];

// The others start processes, read the source as text or search for paths. Scripts are checks of their own.
const TESTS = /^((roles|machines|core|mafia|room|simulate)\/.*|inspect\/(explain|docs)|[^/]*)\.test\.ts$/;
const NOT_IN_PROCESS =
  /^(docs|engines|layers|surface|coverage|generated|scripts|simulate\/(threads|suggest.*|exact-rates)|mafia\/(model|win-rates|long-recording))\./;

const testsOf = (file) => collect(file, evaluate);

/** Returns the project's tests that can run in this process. A long one runs only for its first steps. */
export async function projectTests() {
  const files = readdirSync('test', { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => TESTS.test(file) && !NOT_IN_PROCESS.test(file))
    .map((file) => `test/${file}`);
  const checks = [];
  for (const file of files) {
    const source = hashOf([textsOf([file]), dataIn(file.replace(/\.test\.ts$/, ''))]);
    let tests;
    const collected = await measure(() => (tests = testsOf(file)), MOST_STEPS);
    if (collected.status !== 'passed') {
      console.error(`${file} can't run here.`);
      continue;
    }
    const measured = await cached('tests', [source, mutated], async () => {
      const all = [];
      for (const { name, run } of tests) all.push({ name, ...(await measure(run, MOST_STEPS / 10)) });
      return all;
    });
    for (const [place, result] of measured.entries()) {
      if (result.status === 'failed') {
        console.error(`${file}: "${result.name}" can't run here.`);
        continue;
      }
      checks.push({
        ...result,
        id: hashOf([source, place]),
        group: file,
        text: `${file} ${result.name}`,
        steps: result.steps + collected.steps,
        ms: result.ms + collected.ms,
        reached: [...result.reached, ...collected.reached],
        isPartial: result.status === 'cut',
        run: () => testsOf(file)[place].run(),
      });
    }
  }
  return checks;
}

/** Returns the text of the files that a test reads from a folder of its own name. */
const dataIn = (folder) =>
  existsSync(folder)
    ? textsOf(
        readdirSync(folder)
          .filter((file) => file.includes('.'))
          .map((file) => `${folder}/${file}`),
      )
    : [];

/** True if a check passes alone on the unchanged code, so that its failure is the mutant's doing. */
export const isSound = async (check) =>
  check.script !== undefined ||
  (check.isSound ??= (await attempt(check.run, check.steps + 1000)).status !== 'failed');
