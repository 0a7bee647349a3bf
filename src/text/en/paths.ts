import { counted } from './plural.js';

/** The command `werewolves paths`. */
export const paths = {
  about: 'write scripts that cover the transitions that a deck can reach',
  setup: 'a set-up file, in YAML or JSON',
  out: 'the file to write, in JSON Lines',
  limit: 'the most answers to try',
  wrote: (count: number, file: string) => `Wrote ${counted(count, 'script')} to ${file}.`,
  coverage: (covered: number, all: number, percent: number) =>
    `Coverage: ${covered} of the ${all} transitions in play (${percent}%).`,
  stopped: (limit: number, left: number) =>
    `The search stopped at its limit of ${limit}; raise it with --limit. Transitions left (${left}):`,
  outOfReach: (left: number) =>
    `The search ran to its end. It found no way to the rest (${left}) with this deck and these house rules:`,
};
