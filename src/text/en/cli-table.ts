import { counted } from './plural.js';

/** The help and the messages of `play`, `run` and `log`. */
export const cliTable = {
  play: {
    about: 'moderate a game in this terminal',
    file: 'a set-up in YAML or JSON, or with --resume a save; without one, you are asked',
    resume: 'go on with a saved game: by default, the latest unfinished one in this folder',
    save: 'where to save a new game; the file must not exist yet',
    locale: 'the language of a new game',
    noTerminal: 'werewolves play needs a terminal. To play a game from a file, use werewolves run.',
    nothingToResume: 'This folder has no unfinished game in a *.save.json file.',
    taken: (file: string) => `${file} already exists. Resume it with --resume, or choose another name.`,
    skipped: (reason: string) => `A newer save was left alone. ${reason}`,
    newGameOnly: '--save and --locale are for a new game, and this is a saved one.',
  },
  run: {
    about: 'play scripts, with cards unknown and known, and check what they expect',
    files: 'scripts in YAML, JSON or JSON Lines',
    noScript: (file: string) => `${file} holds no script.`,
    line: (file: string, line: number) => `${file}, line ${line}`,
    script: (place: number) => `script ${place}`,
    withUnknownCards: (failure: string) => `With cards unknown: ${failure}`,
    withKnownCards: (failure: string) => `With cards known: ${failure}`,
    passed: (passed: number, total: number) => `${passed} of ${counted(total, 'script')} passed.`,
    refusedFiles: (count: number) => `${counted(count, 'file')} could not be played.`,
  },
  log: {
    about: 'tell the story of a saved game',
    save: 'a save from the terminal or the web app',
    public: 'leave out the secrets',
    locale: 'the language of the story; by default, the game’s',
  },
};
