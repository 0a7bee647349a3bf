import { expect, test, vi } from 'vitest';
import { createEngine, extend, listeners } from 'werewolves-engine';
import { createClock, roomOf, WOLF } from './table.js';

const ATTACK = 'werewolves.attack';
const toDebate = ({ room, until }) => until(() => room.publicView().step === 'debate');

test('A card that throws pauses the room, which goes on once the card works again', () => {
  const errors = vi.spyOn(console, 'error').mockImplementation(() => {});
  let isBroken = true;
  const seer = listeners.find(({ id }) => id === 'seer');
  const fragile = extend(seer, { guards: { cardIsUnknown: () => isBroken && JSON.parse('{') } });
  const table = roomOf([WOLF, 'seer'], { options: { engine: createEngine([...listeners, fragile]) } });
  table.until(() => table.room.publicView().paused);
  expect([errors.mock.calls.length, table.clock.timers.size]).toEqual([1, 0]);
  errors.mockRestore();
  isBroken = false;
  table.room.resume();
  toDebate(table);
  expect(table.room.publicView().turn).toBe(1);
});

test('Timers that fire a little early end their rounds and calls all the same', () => {
  const clock = createClock();
  const setTimeout = (run, delay) => clock.setTimeout(run, Math.max(0, delay - 1));
  const { room, pick } = roomOf([WOLF], { options: { clock: { ...clock, setTimeout } } });
  while (room.viewFor('Ann').ask?.id !== ATTACK) clock.next();
  pick('Ann', 'Bo');
  while (room.publicView().step !== 'debate') clock.next();
  expect(room.publicView().players[1].alive).toBe(false);
});

test('After a sleep, one timer ends all the rounds of a call', () => {
  const { room, clock, ask } = roomOf([WOLF, 'witch']);
  ask('Ann', ATTACK);
  clock.pass(600_000);
  clock.next();
  expect(room.publicView().narration.at(-1).id).toBe('simple-werewolf.sleep');
});

test('An undo that ends on a move is a correction', () => {
  const { room, ask } = roomOf([WOLF]);
  ask('Hal', 'day.debate');
  room.game.rename('Bo', 'Bob');
  ask('Hal', 'vote');
  room.game.undo();
  expect(room.viewFor('Hal')).toMatchObject({ step: 'debate', ask: { id: 'day.debate' } });
});

test('An undo after the end takes the last vote’s ballots back', () => {
  const { room, ask, pick, until } = roomOf([WOLF]);
  ask('Hal', 'vote');
  pick('Hal', 'Ann');
  until(() => room.publicView().phase === 'over');
  const { history } = room.game;
  room.game.undo(history.length - history.findLastIndex(({ id }) => id === 'vote'));
  expect([room.publicView().polls, room.viewFor('Hal').ask.id]).toEqual([[], 'vote']);
});

test('A pick from inside a listener is dropped if its step has ended meanwhile', () => {
  const { room, ask, pick } = roomOf([WOLF]);
  const { key } = ask('Hal', 'vote');
  const stop = room.subscribe('Hal', () => {
    stop();
    room.game.undo();
    room.submit('Hal', ['Ann'], { key });
  });
  pick('Bo', 'Cy');
  expect(room.viewFor('Hal').ask).toMatchObject({ id: 'day.debate' });
  expect(room.viewFor('Hal').ask.picks).toEqual({});
});
