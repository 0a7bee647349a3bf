import { createContext, Script } from 'node:vm';
import { probe } from './probe.js';

// Taken now, since a test may fake them.
const { setTimeout, setInterval, clearTimeout, setImmediate } = globalThis;

/** The milliseconds after which a check counts as stuck. Long, so that a busy machine kills no mutant. */
const PATIENCE = 30_000;

/** The milliseconds of doing nothing after which a check counts as waiting for ever. */
const IDLE = 2000;

let abort = () => {};
// As in Vitest, a stray error fails the run. So does a wait for something that can no longer come.
for (const event of ['uncaughtException', 'unhandledRejection', 'beforeExit'])
  process.on(event, () => abort());

// Only `vm` can end a loop that takes no steps.
const sandbox = createContext({});
const call = new Script('run()');
const runInTime = (run) => call.runInContext(Object.assign(sandbox, { run }), { timeout: PATIENCE });

/** Runs a check for at most some steps of mutated code. Its `status` is `passed`, `failed` or `cut`. */
export async function attempt(run, steps) {
  const { log, info, error } = console;
  console.log = console.info = console.error = () => {};
  // A timer that outlived its check would fail another.
  const timers = [];
  globalThis.setTimeout = (...given) => timers[timers.push(setTimeout(...given)) - 1];
  const cpu = process.cpuUsage();
  probe.stepsLeft = steps;
  probe.deadline = cpu.user + PATIENCE * 1000;
  const hasPassed = await new Promise((resolve) => {
    abort = () => resolve(false);
    Promise.resolve(run)
      .then(runInTime)
      .then(() => setImmediate(resolve, true), abort);
    let used = process.cpuUsage();
    const watch = () => {
      const isIdle = process.cpuUsage(used).user < IDLE * 10;
      if (isIdle || process.cpuUsage(cpu).user > PATIENCE * 1000) setImmediate(resolve, false);
      used = process.cpuUsage();
    };
    timers.push(setInterval(watch, IDLE).unref());
  });
  const { stepsLeft } = probe;
  // What a failed check has left running stops at its next step.
  if (!hasPassed) await ((probe.stepsLeft = 0), new Promise((resolve) => setTimeout(resolve, 1)));
  probe.stepsLeft = probe.deadline = Infinity;
  for (const timer of timers) clearTimeout(timer);
  Object.assign(console, { log, info, error });
  const status = stepsLeft < 0 ? 'cut' : hasPassed ? 'passed' : 'failed';
  return { status, steps: steps - stepsLeft, ms: process.cpuUsage(cpu).user / 1000 };
}

/** Runs a check on the unchanged code, and adds the mutants that it reaches. */
export async function measure(run, steps) {
  const reached = (probe.reached = new Set());
  const result = await attempt(run, steps);
  probe.reached = undefined;
  return { ...result, reached: [...reached] };
}
