import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import type { Facts } from '../../core/listeners/contract.js';
import { enteredWith, statesIn, transitionName, transitionsFrom } from '../chart-parts.js';
import { ruledOut } from './ruled-out.js';

const invokedBy = ({ invoke }: AnyStateNode) =>
  invoke.flatMap(({ src }) => (typeof src === 'string' ? src : []));

/** Returns the transitions that a script may take with the listeners in play, if their guards ever hold. */
export function transitionsInPlay(
  machines: Readonly<Record<string, AnyStateMachine>>,
  facts: Facts,
  mayLeave = true,
): AnyTransitionDefinition[] {
  const { rulebook, listeners } = facts;
  const closed = ruledOut(facts, mayLeave);
  const absent = new Set(rulebook.listeners.map(({ id }) => id).filter((id) => !listeners.has(id)));
  const isOpen = (transition: AnyTransitionDefinition) =>
    !closed.some((start) => transitionName(transition).startsWith(start)) &&
    !transition.target?.flatMap(invokedBy).some((id) => absent.has(id));

  const reached = new Set<AnyStateNode>(machines.game ? enteredWith(machines.game.root) : []);
  for (const state of reached) {
    const targets = transitionsFrom(state).flatMap((way) => (isOpen(way) ? (way.target ?? []) : []));
    const children = invokedBy(state).flatMap((id) => machines[id]?.root ?? []);
    for (const next of [...targets, ...children].flatMap(enteredWith)) reached.add(next);
  }
  return Object.values(machines)
    .flatMap(({ root }) => statesIn(root).filter((state) => reached.has(state)))
    .flatMap((state) => transitionsFrom(state).filter(isOpen));
}
