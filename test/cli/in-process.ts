import { vi } from 'vitest';

// Before the command is loaded, which reads it.
process.env.NO_COLOR = '1';
const { runCommand } = await import('../../src/cli/program.js');

/**
 * Runs the command in the test's own process, which spares loading the engine again. One call at a time.
 * Another language, `--engine`, a pack or a signal needs a process of its own: see `werewolves`.
 */
export async function inProcess(cwd, args) {
  const printed = { stdout: '', stderr: '' };
  const spies = Object.entries({ stdout: 'log', stderr: 'error' }).flatMap(([stream, method]) => [
    vi.spyOn(process[stream], 'write').mockImplementation((text) => Boolean((printed[stream] += text))),
    vi.spyOn(console, method).mockImplementation((text = '') => (printed[stream] += `${text}\n`)),
  ]);
  const home = process.cwd();
  process.chdir(cwd);
  try {
    await runCommand(args);
    return { status: process.exitCode ?? 0, ...printed };
  } finally {
    process.exitCode = undefined;
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
  }
}
