import { Presets, SingleBar } from './bundled/progress-bar.js';

/** Does some work under a progress bar on stderr, and erases the bar. It writes nothing unless that is a terminal. */
export async function withProgress<Result>(
  label: string,
  total: number,
  work: (onProgress: (done: number) => void) => Result | Promise<Result>,
): Promise<Result> {
  const bar = new SingleBar(
    {
      format: '{label} {bar} {value}/{total}',
      stream: process.stderr,
      barsize: 24,
      clearOnComplete: true,
      // Otherwise it turns the terminal's line wrapping off, and Ctrl-C would leave it so.
      linewrap: true,
    },
    Presets.shades_classic,
  );
  bar.start(total, 0, { label });
  try {
    return await work((done) => bar.update(done));
  } finally {
    bar.stop();
  }
}
