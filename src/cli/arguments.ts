import { InvalidArgumentError, Option } from './bundled/commander.js';
import { looseKey } from '../core/base/typed-text.js';
import { cliText } from './language.js';

/** A parser for a flag or an argument that is a whole number within a range. */
export const wholeNumber =
  (min: number, max: number) =>
  (typed: string): number => {
    if (/^-?\d+$/.test(typed.trim()) && Number(typed) >= min && Number(typed) <= max) return Number(typed);
    throw new InvalidArgumentError(cliText.wholeNumber(min, max));
  };

/** The name that was meant, whatever the case, accents and spaces. */
export const nameAmong = <Name extends string>(names: readonly Name[], typed: string): Name | undefined =>
  names.find((name) => looseKey(name) === looseKey(typed));

/** A flag that takes one of a few names. */
export const choiceOption = (flags: string, about: string, names: readonly string[]): Option =>
  new Option(flags, about).choices(names).argParser((typed) => {
    const name = nameAmong(names, typed);
    if (name) return name;
    throw new InvalidArgumentError(cliText.oneOf(names.join(', ')));
  });

export const localeOption = (about: string, locales: readonly string[]): Option =>
  choiceOption('--locale <code>', about, locales);
