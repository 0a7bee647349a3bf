import { Option, type Command } from '../bundled/commander.js';
import { serveText as text } from '../language.js';
import { hostOption, portOption } from '../listening.js';
import { engineOption } from '../load-engine.js';
import type { ServeFlags } from '../serve/serve.js';

// Not the port of `app`, whose offline copy a browser would show in place of the players' page.
const DEFAULT_PORT = 4180;

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description(text.about)
    .addOption(portOption(DEFAULT_PORT))
    .addOption(hostOption())
    .addOption(engineOption())
    .option('--folder <folder>', text.folder, 'werewolves-rooms')
    .addOption(new Option('--database <url>', text.database).conflicts('folder'))
    .option('--proxy <addresses>', text.proxy)
    .action(async (flags: ServeFlags) => (await import('../serve/serve.js')).serve(flags));
}
