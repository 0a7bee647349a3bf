import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { chartToStately } from 'werewolves-engine/inspect';
import { createMachine } from 'xstate';
import { engineWith, radio, shipped, statesOf, transitionsOf } from './sample-machines.js';

const loadBack = (machine) => runInNewContext(chartToStately(machine), { createMachine });

const nameOf = (given) => (typeof given === 'string' ? given : given?.type);
const shapeOf = (machine, guardOf = (guard) => [nameOf(guard), guard?.params]) =>
  statesOf(machine.root).map((node) => ({
    id: node.id,
    type: node.type,
    meta: node.meta,
    initial: node.initial.target.map(({ id }) => id),
    invokes: node.invoke.map(({ id }) => id),
    transitions: transitionsOf(node).map(({ eventType, target, guard, actions, reenter }) => ({
      eventType,
      targets: target?.map(({ id }) => id),
      guard: guardOf(guard),
      actions: actions.length,
      reenter,
    })),
  }));

test.each([...shipped, ['a card of one’s own', engineWith(['owl']).machines.owl]])(
  'the source of %s loads back with the same states and transitions',
  (_, machine) => {
    expect(shapeOf(loadBack(machine))).toEqual(shapeOf(machine));
  },
);

test('parallel states, history, delays and inline code load back too', () => {
  const loaded = loadBack(radio);
  expect(shapeOf(loaded, Boolean)).toEqual(shapeOf(radio, Boolean));
  expect(transitionsOf(loaded.states.power.states.off)[0].guard.type).toBe('and(charged, not(locked))');
  expect(loaded.config.on.PING.actions.type).toBe('beep');
});
