import { gameIdOf } from '../../src/mafia/core/draws.js';
import { FORMAT_VERSION } from '../../src/mafia/core/events.js';
import { investigationOf, resultOf, victimOf, type Night } from '../../src/mafia/core/outcomes.js';
import { record, type Scene } from '../../src/mafia/core/scene.js';
import { livingAs, playerOf } from '../../src/mafia/core/table.js';
import { ROLES, type Role, type Side } from '../../src/mafia/core/types.js';

export function announceStart(scene: Scene): void {
  const { seed, players } = scene.stage;
  const counts = ROLES.map((role) => [role, livingAs(scene.table, role).length]);
  record(scene, {
    type: 'GAME_STARTED',
    version: FORMAT_VERSION,
    gameId: gameIdOf(seed),
    players: players.map(({ id, name }) => ({ id, name })),
    roleCounts: Object.fromEntries(counts) as Record<Role, number>,
    seed,
  });
}

export function announceNight(scene: Scene, night: Night): void {
  const killed = victimOf(night);
  const investigation = investigationOf(scene.table, night);
  record(scene, {
    type: 'NIGHT_RESOLVED',
    killed,
    prevented: killed === null,
    protected: night.protection?.targetId ?? null,
    investigation,
  });
  if (investigation) record(scene, { type: 'INVESTIGATION_RESULT', ...investigation });
}

export function announceDeath(scene: Scene, id: string | null, cause: 'night' | 'vote'): void {
  const player = playerOf(scene.table, id);
  if (player) record(scene, { type: 'PLAYER_ELIMINATED', playerId: player.id, cause, role: player.role });
}

export function announceEnd(scene: Scene, winner: Side | null): void {
  const { log, now } = scene.stage;
  const durationMs = Math.max(0, now() - (log.seenBy('observer')[0]?.time ?? 0));
  record(scene, { type: 'GAME_ENDED', ...resultOf(scene.table, winner, durationMs) });
}
