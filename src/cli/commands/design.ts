import { Option, type Command } from '../bundled/commander.js';
import { choiceOption } from '../arguments.js';
import type { ChartFlags } from '../design/chart.js';
import { designText } from '../language.js';
import { hostOption, portOption, type Address } from '../listening.js';
import { engineOption } from '../load-engine.js';

const FORMATS: ChartFlags['format'][] = ['svg', 'mermaid', 'stately'];
const DEFAULT_PORT = 4173;

export function addDesignCommands(program: Command): void {
  const { app, chart } = designText;
  program
    .command('app')
    .description(app.about)
    .addOption(portOption(DEFAULT_PORT))
    .addOption(hostOption())
    .addOption(engineOption())
    .addOption(new Option('--out <folder>', app.out).conflicts(['port', 'host']))
    .action(async ({ engine, out, ...address }: Address & { engine?: string; out?: string }) =>
      out === undefined
        ? (await import('../design/app.js')).serveApp(address, engine)
        : (await import('../design/write-app.js')).writeApp(out, engine),
    );

  program
    .command('chart')
    .description(chart.about)
    .argument('[machine]', chart.machine)
    .addOption(choiceOption('--format <format>', chart.format, FORMATS).default('svg'))
    .addOption(engineOption())
    .action(async (machine: string | undefined, flags: ChartFlags) =>
      (await import('../design/chart.js')).writeChart(machine, flags),
    );
}
