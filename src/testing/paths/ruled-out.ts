import type { Facts } from '../../core/listeners/contract.js';
import type { Hook } from '../../core/listeners/hooks.js';
import { revealCards } from '../../core/rules/deaths.js';
import { opensWithDay, tie } from '../../core/rules/votes.js';

const CORRECTIONS = ['UNDO', 'AMEND', 'SWAP_CARDS', 'TAKE_BACK'];
const MOVES = ['SKIP_VOTE', 'STAY', 'RENAME', 'RESEAT', 'END', 'FILL_IN'];

/** Returns the transitions that no script of this set-up can take, each as the start of its name. */
export function ruledOut(facts: Facts, mayLeave = true): string[] {
  const { can, setup, listeners, rulebook } = facts;
  const isHeard = (hook: Hook) => [...listeners.values()].some(({ hooks }) => hooks[hook]);
  const unless = (isPossible: boolean, ...names: string[]) => (isPossible ? [] : names);
  return [
    // A script has no correction, no failure, no skipped vote, and no move but a leaving as a phase begins.
    ...[...CORRECTIONS, ...MOVES, 'REENTER', 'GIVE_UP', 'xstate.error'].map((event) => `game on ${event}`),
    'day.vote.entered.hub [nobodyVoted]',
    'day.vote.secondOutcome [nobodyVoted]',
    'game.entering [',
    'day.dusk [someoneHasToLeave]',

    ...unless(mayLeave, 'day.vote.opening [someoneHasToLeave]'),
    ...unless(isHeard('played') || isHeard('eventSource'), 'day.events.sources.hub [cardWasPlayed]'),
    ...(opensWithDay(facts)
      ? ['game.setup on done → ']
      : ['game.setup on done [opensWithDay]', 'day.daybreak.hub [isBeforeNightOne]']),
    ...unless(can.skipsDebate.length > 0, 'day.events.sources.hub [debateIsSkipped]'),
    ...unless(can.wayToVote.length > 0, 'day.vote.opening [voting'),
    ...unless(tie.of({ setup }) === 'revote', 'day.vote.opening [repeatingATie]', 'day.vote.tie.hub [ties'),
    ...unless(isHeard('accused'), 'day.vote.accused.hub →'),
    ...unless(isHeard('grief'), 'chain.grief.hub [moreHaveDied]'),
    ...unless(isHeard('death'), 'chain.death.hub [moreHaveDied]'),
    ...unless(isHeard('aftermath'), 'chain.aftermath.hub [moreHaveDied]'),
    ...unless(
      !revealCards.of({ setup }) || can.hidesCard.length > 0,
      'chain.turnOverCards [hiddenCardIsUnknown]',
      'chain.turnOverCards →',
    ),

    ...rulebook.listeners.flatMap(({ testing }) => testing?.ruledOut?.(facts) ?? []),
  ];
}
