import type { Game } from 'werewolves-engine';

const KEEP_URL_MS = 60_000;

export function downloadSave(text: string, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = `werewolves-${name}.save.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

export const exportGame = (game: Game): void =>
  downloadSave(JSON.stringify(game.save()), game.id.slice(0, 8));
