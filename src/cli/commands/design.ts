import type { Command } from 'commander';

export function addDesignCommands(_program: Command): void {}
