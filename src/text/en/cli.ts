/** What every command shares. */
export const cli = {
  about: 'Moderate The Werewolves of Miller’s Hollow, inspect its statecharts, and watch agents play Mafia.',
  version: 'print the version',
  help: 'print this help',
  engine:
    'use your own cards: a JavaScript or TypeScript module whose default export is a createEngine result',
  noSuchFile: (file: string) => `${file}: there is no such file.`,
  unreadable: (file: string, cause: string) => `${file} can’t be read: ${cause}`,
  unwritable: (file: string, cause: string) => `${file} can’t be written: ${cause}`,
  notOurs: (file: string, command: string) =>
    `${file} exists, and was not written by "${command}". Remove it, or choose another name.`,
  tooLarge: (file: string, megabytes: number) => `${file} is larger than the limit of ${megabytes} MB.`,
  notUtf8: (file: string) => `${file} is not UTF-8 text. Save it again with the UTF-8 encoding.`,
  wouldBeTooLarge: (megabytes: number) => `past ${megabytes} MB, it could not be read back.`,
  malformed: (file: string, cause: string) => `${file} is malformed: ${cause}`,
  inFile: (file: string, message: string) => `${file}: ${message}`,
  severalSetups: (file: string) => `${file} holds several YAML documents, and a set-up is one.`,
  needsLocale: (locale: string) =>
    `To use the names of another language, add "locale: ${locale}" to the file.`,
  oneOf: (names: string) => `Choose from: ${names}.`,
  wholeNumber: (min: number, max: number) => `It must be a whole number from ${min} to ${max}.`,
  /** For `app` and `serve`. */
  listening: {
    port: 'the port to listen on; 0 takes any that is free',
    host: 'the address to listen on; 0.0.0.0 lets other devices in',
    emptyHost: 'It must be an address, such as 127.0.0.1.',
    portTaken: (port: number) => `Port ${port} is taken. Choose another with --port.`,
    cannotListen: (host: string, port: number, cause: string) =>
      `Can’t listen on ${host}, port ${port}: ${cause}`,
    howToStop: 'Ctrl+C stops the server.',
  },
};
