import type { Command } from 'commander';

export function addMafiaCommands(_program: Command): void {}
