import type { HookCall } from 'werewolves-engine/inspect';
import type { Session } from '../sessions/session.js';
import { WerewolvesSession } from '../sessions/werewolves-session.js';
import type { Lights } from './drawing.js';

function callsOfThisPhase(session: Session): HookCall[] {
  if (!(session instanceof WerewolvesSession)) return [];
  const { turn, phase } = session.game.prompt;
  return session.trace.calls().filter((call) => call.turn === turn && call.phase === phase);
}

/** For each machine, its active states, and those that the present phase has passed through. */
export function lightsOf(session: Session): (machine: string) => Lights {
  const { running } = session;
  const calls = callsOfThisPhase(session);
  return (machine) => {
    const ownStates = calls.findLast(({ listener }) => listener === machine)?.states ?? [];
    return {
      value: running.find((candidate) => candidate.machine === machine)?.value,
      passed: ({ state = '', machine: child }, hook) =>
        ownStates.includes(state) ||
        calls.some((call) => call.caller === machine && call.hook === hook && call.listener === child),
    };
  };
}
