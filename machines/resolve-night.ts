import { firstAnswer } from '../src/core/listeners/capabilities.js';
import type { Facts, Threat } from '../src/core/listeners/contract.js';
import { gainStatus, loseStatus } from '../src/core/log/drafts.js';
import type { Draft } from '../src/core/log/entries.js';
import { record } from '../src/core/log/record.js';
import { beganInFirstRelease } from '../src/core/released/first-release.js';
import { firstCause } from '../src/core/rules/causes.js';
import { deathOf } from '../src/core/rules/deaths.js';
import { living, playerOf, statusOf } from '../src/core/rules/players.js';

// Deaths wait under this status, so that the table sees none before the village wakes.
const DYING = 'dying';

const after = (game: Facts, drafts: readonly Draft[]) =>
  record({ game, table: game, fresh: [], at: 0 }, drafts).game;

function defenceAgainst(threat: Threat, game: Facts) {
  if (threat.kind === 'certain') return undefined;
  const target = playerOf(game, threat.target.id);
  return firstAnswer(game.can.defence, (defend) => defend(game, { ...threat, target }));
}

/** Plays every threat of the night against the defences, and marks who dies. */
export function resolveNight(game: Facts): Draft[] {
  const threats = game.can.threats.flatMap((threatsOf) => threatsOf(game));
  const threatened = living(game).filter(({ id }) => threats.some(({ target }) => target.id === id));
  return threatened.flatMap((player) => {
    const drafts: Draft[] = [];
    const causes: string[] = [];
    for (const threat of threats.filter(({ target }) => target.id === player.id)) {
      // A defence that one threat has used up is gone for the next.
      const stopped = defenceAgainst(threat, beganInFirstRelease(game) ? game : after(game, drafts));
      drafts.push(...(stopped ?? threat.entries ?? []));
      if (!stopped && threat.cause) causes.push(threat.cause);
    }
    const cause = firstCause(game.rulebook, causes);
    return cause ? [...drafts, gainStatus(player, DYING, { value: cause })] : drafts;
  });
}

/** Returns the deaths of the night's dead and of those who have to leave, all at once. The table learns no cause. */
export const findTheDead = (game: Facts): Draft[] =>
  living(game).flatMap((player) => {
    const cause = statusOf(player, DYING)?.value ?? (player.leaving ? 'left' : undefined);
    return cause ? [...loseStatus(player, DYING), ...deathOf(game, player, cause, null)] : [];
  });
