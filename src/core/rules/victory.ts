import { firstAnswer } from '../listeners/capabilities.js';
import type { Facts } from '../listeners/contract.js';
import type { Draft } from '../log/entries.js';
import type { Winner } from '../log/state.js';
import { sideOf } from './sides.js';

export const NOBODY: Winner = { side: 'nobody', players: [] };

/** A win for everyone on a side, the dead too. */
export const winFor = (game: Facts, side: string): Winner => ({
  side,
  players: game.players
    .filter((player) => sideOf(game, player) === side)
    .filter((player) => !game.can.sharesNoVictory.some((isLeftOut) => isLeftOut(game, player)))
    .map((player) => player.id),
});

/** A win for a side, if it has every living player. */
export function lastStanding(game: Facts, side: string): Winner | undefined {
  const living = game.players.filter((player) => player.alive);
  const alone = living.length > 0 && living.every((player) => sideOf(game, player) === side);
  return alone ? winFor(game, side) : undefined;
}

function findWinner(game: Facts, parity: boolean): Winner | undefined {
  const winner = firstAnswer(game.can.victory, (victory) => victory(game, { parity }));
  if (winner || game.players.some((player) => player.alive)) return winner;
  return NOBODY;
}

/** True if someone has won. Parity counts at Dawn, but not in the middle of a day, when a vote may still break it. */
export const isDecided = (game: Facts): boolean => findWinner(game, game.phase === 'dawn') !== undefined;

export function declareWinner(game: Facts): Draft[] {
  const winner = findWinner(game, true);
  return winner ? [{ type: 'game-won', secret: false, ...winner }] : [];
}
