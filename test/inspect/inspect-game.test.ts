import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createGame, machines } from 'werewolves-engine';
import { inspectGame } from 'werewolves-engine/inspect';
import { createMafiaGame } from 'werewolves-engine/mafia';
import { randomPlayer } from 'werewolves-engine/testing';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A window that opens nothing, and keeps what would be posted to the inspector. */
function fakeWindow() {
  const posted = [];
  const inspector = { postMessage: (message) => posted.push(structuredClone(message)) };
  const window = Object.assign(new EventTarget(), { open: vi.fn<() => unknown>(() => inspector) });
  return {
    window,
    connect: () =>
      window.dispatchEvent(new MessageEvent('message', { data: { type: '@statelyai.connected' } })),
    received: () => {
      vi.runAllTimers();
      return posted.splice(0);
    },
  };
}

function gameAt(id) {
  const deck = ['simple-werewolf', 'seer', 'witch', 'simple-villager', 'simple-villager', 'simple-villager'];
  const game = createGame({ players: ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'], deck });
  const pick = randomPlayer(3);
  while (game.prompt.id !== id) expect(game.answer(pick(game)).ok).toBe(true);
  return game;
}

const ofType = (messages, type) => messages.filter((message) => message.type === type);

test('nothing is sent until the inspector says that it is there', () => {
  const { window, received } = fakeWindow();
  const game = gameAt('night.falls');
  inspectGame(game, { window });
  game.answer(true);
  expect(window.open.mock.calls).toEqual([['https://stately.ai/inspect', 'xstateinspector']]);
  expect(received()).toEqual([]);
});

test('an inspector that joins in mid-game gets the running actors, from the root down', () => {
  const { window, connect, received } = fakeWindow();
  inspectGame(gameAt('witch.poison'), { window });
  connect();
  const messages = received();
  const actors = ofType(messages, '@xstate.actor');
  expect(actors.map(({ name }) => name)).toEqual(['game', 'night', 'witch']);
  expect(actors.map(({ parentId }) => parentId)).toEqual([
    undefined,
    actors[0].sessionId,
    actors[1].sessionId,
  ]);
  expect(ofType(messages, '@xstate.snapshot').map(({ snapshot }) => snapshot.value)).toEqual([
    { playing: 'night' },
    { calls: 'witch' },
    { night: 'poison' },
  ]);
});

test('the deepest definition arrives whole', () => {
  const { window, connect, received } = fakeWindow();
  inspectGame(gameAt('day.debate'), { window });
  connect();
  const { definition } = received().find(({ name }) => name === 'day');
  expect(JSON.parse(definition)).toMatchObject(JSON.parse(JSON.stringify(machines.day.config)));
});

test('each answer is sent with the prompt and the log that follow, and without the engine’s inner state', () => {
  const { window, connect, received } = fakeWindow();
  const game = gameAt('witch.poison');
  inspectGame(game, { window });
  connect();
  received();
  const target = game.prompt.candidates[0];
  game.answer([target]);
  const messages = received();
  expect(messages[0]).toMatchObject({ type: '@xstate.event', event: { type: 'ANSWER', value: [target] } });
  expect(ofType(messages, '@xstate.snapshot').at(-1).snapshot.context).toEqual({
    prompt: game.prompt,
    error: null,
    log: game.log.slice(-20),
  });
  expect(JSON.stringify(messages)).not.toContain('"fresh"');
});

test('a game of Mafia sends its states, and neither its agents nor its table', async () => {
  const { window, connect, received } = fakeWindow();
  const game = createMafiaGame({ seed: 7, speed: 'step' });
  await game.step();
  inspectGame(game, { window });
  connect();
  await game.step();
  const snapshots = received().flatMap(({ snapshot }) => snapshot ?? []);
  expect(snapshots.map(({ value }) => value)).toEqual(
    expect.arrayContaining(['NIGHT_ACTIONS', 'MORNING_REVEAL']),
  );
  expect(new Set(snapshots.flatMap(({ context }) => Object.keys(context)))).toEqual(new Set(['error']));
});

test('after disconnecting, nothing more is sent', () => {
  const { window, connect, received } = fakeWindow();
  const game = gameAt('night.falls');
  const disconnect = inspectGame(game, { window });
  connect();
  received();
  game.answer(true);
  disconnect();
  connect();
  game.undo();
  expect(received()).toEqual([{ type: '@statelyai.disconnected' }]);
});

test('a blocked pop-up and a missing window are errors that say so', () => {
  const game = gameAt('night.falls');
  const { window } = fakeWindow();
  window.open.mockReturnValue(null);
  expect(() => inspectGame(game, { window })).toThrow('Allow pop-ups');
  expect(() => inspectGame(game, { locale: 'fr' })).toThrow('a besoin d’un navigateur');
});
