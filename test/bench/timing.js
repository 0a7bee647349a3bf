const ROUNDS = 9;
const WARM_UP_ROUNDS = 2;

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function playRound(first, second, round, slices) {
  const sides = [first, second];
  const totals = [0, 0];
  for (let slice = 0; slice < slices; slice += 1)
    for (const side of (round + slice) % 2 === 0 ? [0, 1] : [1, 0]) totals[side] += sides[side](slice);
  return totals;
}

/**
 * Runs two measurements in turn, each going first every other time. `ratio` is first to second.
 * A round adds up its slices, and short ones leave the machine less time to drift between the two.
 */
export function interleave(first, second, slices = 1) {
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, (_, round) =>
    playRound(first, second, round, slices),
  ).slice(WARM_UP_ROUNDS);
  const ratios = rounds.map(([a, b]) => a / b);
  return {
    first: median(rounds.map(([a]) => a)),
    second: median(rounds.map(([, b]) => b)),
    ratio: median(ratios),
    spread: [Math.min(...ratios), Math.max(...ratios)].map((ratio) => ratio.toPrecision(3)).join(' to '),
  };
}
