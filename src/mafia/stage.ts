import { heuristicAgent } from './agents/heuristic.js';
import { drawsFor, freshSeed } from './draws.js';
import { EventLog } from './event-log.js';
import { agentFor, type parseOptions } from './options.js';
import type { Stage } from './scene.js';
import { TIMINGS } from './timing.js';

const DEFAULT_MAX_DAYS = 100;

/** Deals the roles, and seats an agent for each. */
export function createStage(options: ReturnType<typeof parseOptions>, now: () => number): Stage {
  const {
    seed = freshSeed(),
    speed = 'normal',
    maxDays = DEFAULT_MAX_DAYS,
    deck,
    names,
    text,
    locale,
  } = options;
  const players = drawsFor(seed, 'deal')
    .shuffle(deck)
    .map((role, seat) => ({ id: `p${seat + 1}`, name: names[seat] as string, role }));
  const create = options.agents ?? (() => heuristicAgent({ locale }));
  const agents = new Map(players.map((player) => [player.id, agentFor(player, create, text)]));
  const overrides = Object.entries(options.timing ?? {}).filter(([, value]) => value !== undefined);
  return {
    seed,
    players,
    agents,
    thinkers: new Set([...agents].filter(([, agent]) => typeof agent.think === 'function').map(([id]) => id)),
    timing: { ...TIMINGS[speed], ...Object.fromEntries(overrides) },
    isStepped: speed === 'step',
    maxDays,
    text,
    log: new EventLog(now),
    now,
  };
}
