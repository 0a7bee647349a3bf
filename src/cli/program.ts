import { createRequire } from 'node:module';
import { GameError } from '../core/base/errors.js';
import { Command, CommanderError } from './bundled/commander.js';
import { addDesignCommands } from './commands/design.js';
import { addMafiaCommands } from './commands/mafia.js';
import { addOddsCommands } from './commands/odds.js';
import { addPathsCommand } from './commands/paths.js';
import { addServeCommand } from './commands/serve.js';
import { addTableCommands } from './commands/table.js';
import { EXIT, Failure } from './failure.js';
import { cliText } from './language.js';
import { printableLines } from './printable.js';

const { version } = createRequire(import.meta.url)('werewolves-engine/package.json') as { version: string };

/** The command line. A command loads what it needs when it runs, so that the others start fast. */
export function createProgram(): Command {
  const program = new Command('werewolves')
    .description(cliText.about)
    .version(version, '-V, --version', cliText.version)
    .helpOption('-h, --help', cliText.help)
    .helpCommand('help [command]', cliText.help)
    .configureOutput({ outputError: (message, write) => write(printableLines(message)) })
    .exitOverride();
  for (const add of [
    addTableCommands,
    addServeCommand,
    addDesignCommands,
    addPathsCommand,
    addOddsCommands,
    addMafiaCommands,
  ])
    add(program);
  return program;
}

/** Runs the command that these arguments name. A refusal is printed, and sets the process's exit code. */
export async function runCommand(args: readonly string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
    } else if (error instanceof Failure || error instanceof GameError) {
      console.error(printableLines(error.message));
      process.exitCode = error instanceof Failure ? error.exitCode : EXIT.failed;
    } else {
      throw error;
    }
  }
}
