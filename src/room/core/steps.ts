import { isIntroduction } from '../../core/prompts/prompt.js';
import { mayLeadToSecret } from '../../core/prompts/secret-timing.js';
import { living } from '../../core/rules/players.js';
import type { Sighting } from '../../game/witness.js';
import { decidersAt, isDebate, isOpen } from './deciders.js';
import { presentOf, type Fixtures, type Play, type Step, type StepKind } from './play.js';
import { settle, withBotBallots } from './settle.js';

const CHARACTERS_A_LINE = 60;
const MOST_QUIET_TURNS_OF_BOTS = 10;

export const personsAt = (fixtures: Fixtures, { bots }: Play, sighting: Sighting): string[] =>
  decidersAt(fixtures, sighting).filter((id) => !bots.includes(id));

/** The kind of step that a prompt opens, or nothing if it takes no time. */
function kindAt(fixtures: Fixtures, play: Play, present: Sighting): StepKind | undefined {
  const { prompt } = present;
  const line = prompt.say === undefined || isIntroduction(prompt) ? undefined : 'line';
  const hasPersons = personsAt(fixtures, play, present).length > 0;
  if (isDebate(prompt)) return hasPersons ? 'debate' : 'line';
  if (prompt.kind === 'confirm') return mayLeadToSecret(present.state.table, prompt) ? 'call' : line;
  if (prompt.decidedBy === 'ballot') return 'ballot';
  if (isOpen(present)) return hasPersons ? 'question' : line;
  return prompt.decidedBy === 'player' || prompt.decidedBy === 'group' ? 'call' : line;
}

function lengthOf(kind: StepKind, fixtures: Fixtures, play: Play, present: Sighting): number {
  const { timing } = fixtures;
  const { phase, say = '' } = present.prompt;
  if (kind === 'call') return phase === 'night' ? timing.call : timing.secret;
  const isOnlyRead = kind === 'line' || personsAt(fixtures, play, present).length === 0;
  return isOnlyRead ? Math.round(timing.line * Math.max(1, say.length / CHARACTERS_A_LINE)) : timing[kind];
}

function begin(kind: StepKind, fixtures: Fixtures, play: Play, present: Sighting): Play {
  const endsAt = fixtures.clock.now() + lengthOf(kind, fixtures, play, present);
  const picks = kind === 'ballot' ? withBotBallots(fixtures, play.bots, []) : [];
  const round = kind === 'line' || kind === 'call' ? null : { endsAt, picks };
  const step: Step = { number: play.steps + 1, kind, from: present.index, endsAt, round, asked: [] };
  return { ...play, step, steps: step.number };
}

/** True at the start of a turn if no person acted in the last one, or bots alone have long got nowhere. */
function isIdle({ turn: last, lastActed, bots }: Play, { state: { table } }: Sighting): boolean {
  if (table.turn <= last || last === 0) return false;
  if (living(table).some(({ id }) => !bots.includes(id))) return lastActed < last;
  const quietTurns = last - (table.deaths.at(-1)?.turn ?? 0);
  return quietTurns > 0 && quietTurns % MOST_QUIET_TURNS_OF_BOTS === 0;
}

/** Goes past the prompts that take no time, and begins the next step unless the game is over. */
export function openStep(fixtures: Fixtures, before: Play): Play {
  for (let play = before; ; play = settle(fixtures, play)) {
    const present = presentOf(fixtures.game);
    if (present.prompt.phase === 'over') return play;
    const kind = kindAt(fixtures, play, present);
    if (kind)
      return {
        ...begin(kind, fixtures, play, present),
        turn: present.prompt.turn,
        isPaused: isIdle(play, present),
      };
  }
}

/** Ends a step that all can follow. Where a secret question may come next, a call follows whether it does or not. */
export function closeStep(fixtures: Fixtures, play: Play): Play {
  const present = presentOf(fixtures.game);
  const settled = settle(fixtures, play, play.step?.round?.picks);
  const hasCall =
    mayLeadToSecret(present.state.table, present.prompt) &&
    fixtures.game.history.at(-1)?.kind !== 'skip-vote';
  return hasCall ? begin('call', fixtures, settled, present) : { ...settled, step: null };
}
