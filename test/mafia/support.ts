import { setImmediate as flush } from 'node:timers/promises';
import { createMafiaGame, randomAgent } from 'werewolves-engine/mafia';
import { SimulatedClock } from 'xstate';

export { flush };

export const never = () => new Promise(() => {});
export const boom = () => {
  throw new Error('boom');
};
export const silent = { act: never, vote: never, say: never };
export const firstCandidate = ({ candidates }) => candidates[0];

export const ofType = (events, type) => events.filter((event) => event.type === type);
export const timeless = (events) => events.map(({ time, durationMs, ...rest }) => rest);
export const jsonLines = (events) => events.map((event) => `${JSON.stringify(event)}\n`).join('');

/** A game on a simulated clock. `play` gives a seat the methods in which it differs from `randomAgent`. */
export function table({ play = (_player) => ({}), ...options } = {}) {
  const clock = new SimulatedClock();
  const players = [];
  const game = createMafiaGame({
    seed: 1,
    speed: 'instant',
    clock,
    agents: (player) => {
      players.push(player);
      return { ...randomAgent(), ...play(player) };
    },
    ...options,
  });
  const state = () => game.actor.getSnapshot().value;

  /** Runs the clock from timer to timer, with the promises settled in between. */
  async function runUntil(target = 'END') {
    void game.run();
    await flush();
    while (state() !== target) {
      const due = [...clock.timeouts.values()].map(({ start, timeout }) => start + timeout);
      if (due.length === 0) throw new Error(`The game is stuck in ${state()}.`);
      clock.set(Math.min(...due));
      await flush();
    }
  }

  async function stepUntil(target) {
    while (state() !== target) {
      if (state() === 'END') throw new Error(`The game ended before ${target}.`);
      await game.step();
    }
  }

  return {
    game,
    clock,
    players,
    state,
    runUntil,
    stepUntil,
    ids: (role) => players.filter((player) => player.role === role).map(({ id }) => id),
    all: (type, audience = 'observer') => ofType(game.events(audience), type),
    living: () =>
      game.actor
        .getSnapshot()
        .context.table.players.filter(({ alive }) => alive)
        .map(({ id }) => id),
  };
}
