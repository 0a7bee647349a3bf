import { ofType, type Investigation, type MafiaEvent } from './core/events.js';
import type { FailureReason, Role, Seat, Side } from './core/types.js';

/** A game in review. What the events don't tell is `null`. */
export interface PostMortem {
  /** False if the events stop before the game's end. */
  complete: boolean;
  winner: Side | null;
  players: (Seat & {
    role: Role | null;
    eliminated: { dayNumber: number; cause: 'night' | 'vote' } | null;
    failures: Record<FailureReason, number>;
  })[];
  nights: {
    dayNumber: number;
    /** Whom the mafia attacked. */
    target: string | null;
    killed: string | null;
    protected: string | null;
    investigation: Investigation | null;
  }[];
  votes: {
    dayNumber: number;
    /** From each voter's id to the target of his last vote. */
    ballots: Record<string, string>;
    eliminated: string | null;
    tie: boolean;
  }[];
  /** Each player's first claim to each role. */
  claims: { dayNumber: number; playerId: string; claimedRole: Role; isTrue: boolean | null }[];
}

function knownRoles(events: readonly MafiaEvent[]): Map<string, Role> {
  return new Map([
    ...ofType(events, 'ROLES_ASSIGNED').flatMap(({ roles }) => Object.entries(roles)),
    ...ofType(events, 'PLAYER_ELIMINATED').map(({ playerId, role }) => [playerId, role] as const),
    ...ofType(events, 'GAME_ENDED').flatMap(({ finalState }) =>
      finalState.players.map(({ id, role }) => [id, role] as const),
    ),
  ]);
}

/** Reviews the events of a game or of a recording: its roles, nights, votes, and true and false claims. */
export function postMortem(events: readonly MafiaEvent[]): PostMortem {
  const roles = knownRoles(events);
  const [end] = ofType(events, 'GAME_ENDED');
  const players = (ofType(events, 'GAME_STARTED')[0]?.players ?? []).map(
    ({ id, name }): PostMortem['players'][number] => ({
      id,
      name,
      role: roles.get(id) ?? null,
      eliminated: null,
      failures: { timeout: 0, error: 0, invalid: 0 },
    }),
  );
  const review: PostMortem = {
    complete: !!end,
    winner: end?.winner ?? null,
    players,
    nights: [],
    votes: [],
    claims: [],
  };
  const playerOf = (id: string) => players.find((player) => player.id === id);
  let ballots: Record<string, string> = {};

  for (const event of events) {
    const { dayNumber } = event;
    if (event.type === 'NIGHT_RESOLVED') {
      const { killed, protected: shielded = null, investigation = null } = event;
      review.nights.push({
        dayNumber,
        target: killed ?? shielded,
        killed,
        protected: shielded,
        investigation,
      });
    } else if (event.type === 'VOTE_CAST') {
      ballots[event.voterId] = event.targetId;
    } else if (event.type === 'VOTE_RESULT') {
      review.votes.push({ dayNumber, ballots, eliminated: event.eliminated, tie: event.tie });
      ballots = {};
    } else if (event.type === 'PLAYER_ELIMINATED') {
      const player = playerOf(event.playerId);
      if (player) player.eliminated = { dayNumber, cause: event.cause };
    } else if (event.type === 'AGENT_FAILED') {
      const player = playerOf(event.agentId);
      if (player) player.failures[event.reason] += 1;
    } else if (event.type === 'ROLE_CLAIMED') {
      const { playerId, claimedRole } = event;
      if (review.claims.some((claim) => claim.playerId === playerId && claim.claimedRole === claimedRole))
        continue;
      const role = roles.get(playerId);
      review.claims.push({ dayNumber, playerId, claimedRole, isTrue: role ? role === claimedRole : null });
    }
  }
  return review;
}
