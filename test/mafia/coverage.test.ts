import { expect, test } from 'vitest';
import { mafiaMachines } from 'werewolves-engine/mafia';
import { createCoverage } from 'werewolves-engine/testing';
import { playEveryBranch } from './every-branch.js';

test('every state and transition of Mafia’s machines is reached', async () => {
  const coverage = createCoverage(mafiaMachines);
  await playEveryBranch(coverage.inspect);
  const { states, transitions } = coverage.report();
  expect([states.left, transitions.left]).toEqual([[], []]);
  expect(transitions.covered.length).toBeGreaterThan(50);
});

test('`mafiaMachines` has every machine that a game runs, by its id', async () => {
  const ran = new Set();
  await playEveryBranch(
    ({ type, actorRef }) => type === '@xstate.actor' && actorRef.logic.root && ran.add(actorRef.logic),
  );
  expect(Object.fromEntries([...ran].map((machine) => [machine.id, machine]))).toEqual(mafiaMachines);
  expect(Object.keys(mafiaMachines.mafia.states)).toHaveLength(7);
});
