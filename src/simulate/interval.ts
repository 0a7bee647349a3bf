/** A range of rates, each from 0 to 1. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** The normal quantile that leaves 2.5% on either side. */
const Z = 1.959963984540054;

/**
 * The 95% Wilson score interval of a rate. Unlike the usual "plus or minus", it stays honest
 * for few trials and for rates near 0 or 1. With no trials, it is every rate.
 */
export function wilsonInterval(successes: number, trials: number): Interval {
  if (trials === 0) return { low: 0, high: 1 };
  const centre = successes + Z ** 2 / 2;
  const margin = Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4);
  const scale = trials + Z ** 2;
  // Rounding would leave the ends a hair away from 0 and 1.
  return {
    low: successes === 0 ? 0 : (centre - margin) / scale,
    high: successes === trials ? 1 : (centre + margin) / scale,
  };
}
