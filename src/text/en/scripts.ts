export const scripts = {
  notAScript: 'A script is an object with "seats" and "phases".',
  unknownField: (field: string) => `A script has no field "${field}".`,
  malformed: (place: string) => `The script is malformed, at ${place}.`,
  repeatedKey: (key: string, line: number) =>
    `Map keys must be unique, and "${key}" comes again on line ${line}.`,
  notAList: (place: string) => `The script needs a list in brackets, at ${place}.`,
  wrongPhase: (phase: string) =>
    `Phases alternate, from a night: this one must have "${phase}", and only that.`,
  knownDiffers: (name: string) => `"known" and "seats" give ${name} different cards.`,
  night: (turn: number) => `Night ${turn}`,
  day: (turn: number) => `Day ${turn}`,
  unknownQuestion: (key: string) => `There is no question "${key}".`,
  unknownPlayer: (name: string) => `No player is called "${name}".`,
  unanswered: (key: string) => `"${key}" is asked, and the script has no answer for it.`,
  refused: (key: string, reason: string) => `The answer to "${key}" is refused. ${reason}`,
  neverAsked: (key: string) => `"${key}" is answered, but was never asked.`,
  neverCame: (place: string) => `"${place}" is about a prompt that never came.`,
  neverReached: 'The game was over before this phase.',
  differs: (what: string, expected: string, actual: string) =>
    `${what}: expected ${expected}, got ${actual}.`,
  nothing: 'nothing',
};
