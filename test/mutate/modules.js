import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { transform } from 'sucrase';
import { instrumented } from './mutants.js';
import { probe } from './probe.js';
import { vitest } from './vitest.js';

// A module system of its own, since Node's can't forget a module: a mutant that acts as its file loads needs that.
const requirePackage = createRequire(import.meta.url);
const factories = new Map();
const importers = new Map();
const clean = new Map();
let loaded = clean;

// A machine may send itself events for ever, and pass no mutated code.
const { prototype: machine } = requirePackage('xstate').StateMachine;
const { transition } = machine;
machine.transition = function (...given) {
  probe.step(0);
  return transition.apply(this, given);
};

/** The mutants that are reached while their files load. */
export const reachedAtLoad = new Set();

function factoryOf(file) {
  if (!factories.has(file)) {
    const source = (instrumented.get(file) ?? readFileSync(file, 'utf8'))
      .replaceAll('import.meta.url', JSON.stringify(pathToFileURL(file)))
      // The engine catches what `probe` throws, so a loop that plays to the end must run out of steps itself.
      .replaceAll(/^ *while \(/gm, '$&probe.step(), ');
    const { code } = transform(source, { transforms: ['typescript', 'imports'], disableESTransforms: true });
    factories.set(file, compileFunction(code, ['exports', 'require', 'probe'], { filename: file }));
  }
  return factories.get(file);
}

const resolved = new Map();
function resolve(specifier, importer) {
  const [own, entry = ''] = /^werewolves-engine(\/\w+)?$/.exec(specifier) ?? [];
  if (own) return `src${entry}/index.ts`;
  if (!specifier.startsWith('.')) return undefined;
  const key = `${importer} ${specifier}`;
  if (!resolved.has(key)) {
    const path = posix.join(posix.dirname(importer), specifier);
    resolved.set(key, existsSync(path) ? path : path.replace(/\.js$/, '.ts'));
  }
  return resolved.get(key);
}

/** Runs a file, whether or not it has run before. */
export function evaluate(file) {
  const exports = {};
  const require = (specifier) => {
    const imported = resolve(specifier, file);
    if (!imported) return specifier === 'vitest' ? vitest : requirePackage(specifier);
    importers.set(imported, (importers.get(imported) ?? new Set()).add(file));
    return load(imported);
  };
  factoryOf(file)(exports, require, probe);
  return exports;
}

export function load(file) {
  if (!loaded.has(file)) {
    const { reached } = probe;
    if (loaded === clean) probe.reached = reachedAtLoad;
    try {
      loaded.set(file, evaluate(file));
    } finally {
      probe.reached = reached;
    }
  }
  return loaded.get(file);
}

/** Runs a task with some mutants on. Whatever they may have touched while loading is loaded anew, and dropped after. */
export async function withMutants(group, task) {
  loaded = new Map(clean);
  const stale = new Set(group.filter(({ id }) => reachedAtLoad.has(id)).map(({ file }) => file));
  for (const each of stale) {
    loaded.delete(each);
    for (const importer of importers.get(each) ?? []) stale.add(importer);
  }
  for (const { id } of group) probe.on[id] = 1;
  try {
    return await task();
  } finally {
    probe.on.fill(0);
    loaded = clean;
  }
}
