import { describe, expect, test } from 'vitest';
import {
  createEngine,
  createGame,
  extend,
  gameMachine,
  listeners,
  restoreGame,
  viewOf,
} from 'werewolves-engine';
import { createActor } from 'xstate';
import { play, playTo, SEATS, SETUP, thrownBy, viaJson } from '../support/moderate.js';

const cause = new Error('Boom');
const boom = () => {
  throw cause;
};
const engineWith = (id, change) =>
  createEngine([
    ...listeners,
    extend(
      listeners.find((listener) => listener.id === id),
      change,
    ),
  ]);

describe('A card that throws', () => {
  const engine = engineWith('witch', { guards: { canPoison: boom } });

  test('gives an internal error, with what it threw as the cause, and drops nothing', () => {
    const game = playTo(engine.createGame({ ...SETUP, known: SEATS }), 'witch.wake');
    expect(game.answer(true).error).toMatchObject({ code: 'internal-error', cause });
    expect(game.dropped).toEqual([]);
  });

  test('while a save is opened makes that save unplayable', () => {
    const save = playTo(createGame(SETUP), 'witch.sleep').save();
    expect(thrownBy(() => engine.restoreGame(save))).toMatchObject({ code: 'invalid-save', cause });
  });

  test('in a correction is no fault of the save', () => {
    const game = play(engine.createGame({ ...SETUP, known: SEATS }), [['seer.look', ['Ann']]]);
    let isBroken = false;
    const fragile = engineWith('seer', { guards: { cardIsUnknown: () => isBroken && boom() } });
    const restored = fragile.restoreGame(playTo(game, 'seer.sleep').save());
    isBroken = true;
    expect(restored.undo().error).toMatchObject({ code: 'internal-error', cause });
  });
});

test('A clock that throws costs only the answer', () => {
  let isBroken = false;
  const game = createGame(SETUP, { now: () => (isBroken ? boom() : 0) });
  isBroken = true;
  expect(game.answer(true).error).toMatchObject({ code: 'internal-error', cause });
  isBroken = false;
  expect([game.answer(true).ok, game.history.length]).toEqual([true, 1]);
});

test('A set-up whose reading throws is refused, and has no view', () => {
  const input = Object.defineProperty({ ...SETUP }, 'deck', { get: boom, enumerable: true });
  const snapshot = createActor(gameMachine, { input }).start().getSnapshot();
  expect(snapshot.context.error).toMatchObject({ code: 'invalid-setup', cause });
  expect(thrownBy(() => viewOf(snapshot))).toBe(snapshot.context.error);
});

test('A save is refused if no deal fits its log', () => {
  const save = viaJson(playTo(createGame(SETUP), 'vote').save());
  const place = save.log.findIndex(({ type, card }) => type === 'card-learned' && card === 'witch');
  const { seq, turn, phase, at } = save.log[place];
  const { players } = SETUP;
  save.log[place] = { seq, turn, phase, at, type: 'card-ruled-out', secret: true, players, card: 'witch' };
  expect(thrownBy(() => restoreGame(save))).toMatchObject({
    code: 'invalid-save',
    message: 'This save is damaged, at log.',
  });
});

test('A stale answer and an unknown place are refused with their numbers', () => {
  const game = playTo(createGame(SETUP), 'night.falls');
  expect(game.answer(true, { seq: 1 }).error.context).toEqual({ seq: 1, current: 2 });
  expect(game.amend(7, true).error.context).toEqual({ index: 7 });
});
