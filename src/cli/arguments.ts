import { InvalidArgumentError } from 'commander';
import { cliText } from './language.js';

/** A parser for a flag or an argument that is a whole number within a range. */
export const wholeNumber =
  (min: number, max: number) =>
  (typed: string): number => {
    if (/^-?\d+$/.test(typed.trim()) && Number(typed) >= min && Number(typed) <= max) return Number(typed);
    throw new InvalidArgumentError(cliText.wholeNumber(min, max));
  };

export const seedNumber = wholeNumber(0, 2 ** 32 - 1);
