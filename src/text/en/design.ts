/** The commands `chart` and `app`, and the flag `--engine`. */
export const design = {
  engine: {
    option: 'use your own cards: a JavaScript module whose default export is a createEngine result',
    broken: (file: string, cause: string) => `${file} can’t be loaded: ${cause}`,
    notAnEngine: (file: string) =>
      `${file} exports no engine. End it with: export default createEngine([...listeners, yourCard]);`,
  },
};
