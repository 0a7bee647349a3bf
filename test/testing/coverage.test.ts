import { expect, test } from 'vitest';
import { createCoverage } from 'werewolves-engine/testing';
import { createActor, createMachine, fromCallback, SimulatedClock } from 'xstate';

const door = createMachine(
  {
    id: 'door',
    initial: 'checking',
    states: {
      checking: { always: [{ guard: 'isLocked', target: 'locked' }, { target: 'shut' }] },
      locked: {},
      shut: { on: { PUSH: 'open', KNOCK: {} } },
      open: { after: { 100: 'gone' } },
      gone: { type: 'final' },
    },
  },
  { guards: { isLocked: () => false } },
);

function watch(machines, root) {
  const { inspect, report } = createCoverage(machines);
  const clock = new SimulatedClock();
  return { report, clock, actor: createActor(root, { inspect, clock }).start() };
}

test('nothing is covered before anything has run', () => {
  const { states, transitions } = createCoverage({ door }).report();
  expect([states.covered, transitions.covered]).toEqual([[], []]);
  expect([states.left.length, transitions.left.length]).toEqual([6, 5]);
});

test('a state that is left at once counts, and so does the always transition that leaves it', () => {
  const { states, transitions } = watch({ door }, door).report();
  expect(states).toEqual({
    covered: ['door', 'door.checking', 'door.shut'],
    left: ['door.locked', 'door.open', 'door.gone'],
  });
  expect(transitions.covered).toEqual(['door.checking → shut']);
  expect(transitions.left).toContain('door.checking [isLocked] → locked');
});

test('delayed transitions and those without a target count', () => {
  const { actor, clock, report } = watch([door], door);
  actor.send({ type: 'KNOCK' });
  actor.send({ type: 'PUSH' });
  clock.increment(100);
  expect(report().transitions.left).toEqual(['door.checking [isLocked] → locked']);
});

test('a copy with other guards counts for its machine', () => {
  const { report } = watch({ door }, door.provide({ guards: { isLocked: () => true } }));
  expect(report().transitions.covered).toEqual(['door.checking [isLocked] → locked']);
});

test('children and parallel regions are measured, and other actors and history states are not', () => {
  const house = createMachine({
    id: 'house',
    type: 'parallel',
    states: {
      front: { invoke: { src: door } },
      bell: { invoke: { src: fromCallback(() => {}) } },
      light: { initial: 'off', states: { off: {}, on: {}, last: { type: 'history' } } },
    },
  });
  expect(watch({ house }, house).report().states.left).toEqual(['house.light.on']);
  expect(watch({ house, door }, house).report().states.covered).toContain('door.shut');
});

test('two transitions that read alike are counted apart', () => {
  const ways = [false, true].map((holds) => ({ guard: () => holds, target: 'end' }));
  const fork = createMachine({ id: 'fork', initial: 'start', states: { start: { always: ways }, end: {} } });
  expect(watch({ fork }, fork).report().transitions).toEqual({
    covered: ['fork.start [guard] → end #2'],
    left: ['fork.start [guard] → end #1'],
  });
});

test('two machines with one id are refused', () => {
  expect(() => createCoverage([door, createMachine({ id: 'door' })])).toThrow('the id "door"');
});
