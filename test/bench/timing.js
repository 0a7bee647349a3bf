const ROUNDS = 9;
const WARM_UP_ROUNDS = 2;

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Runs two measurements in turn, each going first in every other round. `ratio` is first to second. */
export function interleave(first, second) {
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, (_, round) =>
    round % 2 === 0 ? [first(), second()] : [second(), first()].toReversed(),
  ).slice(WARM_UP_ROUNDS);
  const ratios = rounds.map(([a, b]) => a / b);
  return {
    first: median(rounds.map(([a]) => a)),
    second: median(rounds.map(([, b]) => b)),
    ratio: median(ratios),
    spread: [Math.min(...ratios), Math.max(...ratios)].map((ratio) => ratio.toPrecision(3)).join(' to '),
  };
}
