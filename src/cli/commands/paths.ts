import type { Command } from 'commander';

export function addPathsCommand(_program: Command): void {}
