let calls = 0;

/** What instrumented code calls: it says which mutants are on, notes which are reached, and stops a run that goes on too long. */
export const probe = {
  /** 1 at the id of each mutant that is on. */
  on: new Uint8Array(2 ** 16),
  /** @type {Set<number> | undefined} */
  reached: undefined,
  stepsLeft: Infinity,
  /** The processor time, in microseconds, at which no steps are left. A loop of promises starves every timer. */
  deadline: Infinity,
  reach() {
    if (probe.reached) for (const each of arguments) probe.reached.add(each);
    probe.step();
  },
  /** A step that costs nothing is still held to the deadline. */
  step(cost = 1) {
    if ((calls += 1) % 1024 === 0 && process.cpuUsage().user > probe.deadline) probe.stepsLeft = -1;
    if ((probe.stepsLeft -= cost) < 0) throw new RangeError('Out of steps.');
  },
};
