/** The commands `chart` and `app`, and the flag `--engine`. */
export const design = {
  engine: {
    broken: (file: string, cause: string) => `${file} can’t be loaded: ${cause}`,
    notForBrowsers: (file: string, imported: string) =>
      `${file} can’t run in a browser, because of ${imported}. It may import werewolves-engine, xstate and ES modules that don’t need Node.`,
    notAnEngine: (file: string) =>
      `${file} exports no engine. End it with: export default createEngine([...listeners, yourCard]);`,
  },
  chart: {
    about: 'write a machine’s statechart to standard output, or list the machines',
    machine: 'a machine’s id, such as night or witch',
    format: 'a picture, a Mermaid diagram, or source for Stately’s editor',
    unknown: (typed: string, nearest: string | undefined) =>
      `There is no machine “${typed}”.${nearest ? ` Did you mean ${nearest}?` : ''} “werewolves chart” lists them all.`,
  },
  app: {
    about: 'serve the moderator’s app and the charts',
    out: 'write the app to a folder as static files, and serve nothing',
    written: (folder: string) => `The app is in ${folder}. Put that folder on any HTTPS host.`,
    notOurFolder: (folder: string) =>
      `${folder} holds files that “werewolves app” didn’t write. Choose a new or empty folder.`,
    mistake: 'Your cards can’t be loaded',
    reloaded: (file: string) => `${file} is loaded again.`,
    notBuilt: (folder: string) => `The app is not built: ${folder} has no page. Run “npm run build” first.`,
    serving: (url: string) => `Moderate a game:   ${url}\nBrowse the charts: ${url}charts.html`,
  },
};
