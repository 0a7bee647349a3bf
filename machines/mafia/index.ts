import type { AnyStateMachine } from 'xstate';
import { discussionMachine } from './discussion.js';
import { mafiaMachine } from './game.js';
import { killersMachine } from './killers.js';
import { nightMachine } from './night.js';
import { turnMachine } from './turn.js';
import { doctorMachine, sheriffMachine } from './visitors.js';
import { votingMachine } from './voting.js';

const machines: AnyStateMachine[] = [
  mafiaMachine,
  nightMachine,
  killersMachine,
  doctorMachine,
  sheriffMachine,
  discussionMachine,
  votingMachine,
  turnMachine,
];

/** Every machine of Mafia by its id. The root is `mafia`. */
export const mafiaMachines = /* @__PURE__ */ Object.fromEntries(
  machines.map((machine) => [machine.id, machine]),
) as Readonly<{ mafia: AnyStateMachine } & Record<string, AnyStateMachine>>;
