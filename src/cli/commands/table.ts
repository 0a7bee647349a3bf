import type { Command } from 'commander';

export function addTableCommands(_program: Command): void {}
