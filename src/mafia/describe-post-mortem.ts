import type { Locale } from '../text/types.js';
import { wording } from './describe.js';
import type { PostMortem } from './post-mortem.js';
import { FAILURES } from './core/types.js';

/** A post-mortem in words, as sections of lines. A section with nothing to say is left out. */
export function describePostMortem(
  review: PostMortem,
  locale: Locale = 'en',
): { title: string; lines: string[] }[] {
  const { text, name, names, list } = wording(review.players, locale);
  const say = text.review;

  const roles = review.players.map(({ id, role, eliminated }) => {
    const fate = eliminated ? say.fates[eliminated.cause](eliminated.dayNumber + 1) : say.alive;
    return say.player(name(id), role ? text.roles[role] : say.unknownRole, fate);
  });

  const nights = review.nights.map(({ dayNumber, killed, target, protected: shielded, investigation }) =>
    [
      say.night(dayNumber + 1),
      killed ? say.killed(name(killed)) : target ? say.saved(name(target)) : text.events.saved,
      ...(killed && shielded ? [say.protected(name(shielded))] : []),
      ...(investigation ? [say.finding(name(investigation.targetId), investigation.isMafia)] : []),
    ].join(' '),
  );

  const votes = review.votes.flatMap(({ dayNumber, ballots, eliminated, tie }) => [
    `${say.day(dayNumber + 1)} ${eliminated ? say.out(name(eliminated), tie) : say.nobodyOut}`,
    ...review.players
      .map(({ id }) => ({ id, voters: Object.keys(ballots).filter((voter) => ballots[voter] === id) }))
      .filter(({ voters }) => voters.length > 0)
      .sort((a, b) => b.voters.length - a.voters.length)
      .map(({ id, voters }) => `  ${say.ballots(name(id), voters.length, names(voters))}`),
  ]);

  const claims = review.claims.map(
    ({ dayNumber, playerId, claimedRole, isTrue }) =>
      `${say.day(dayNumber + 1)} ${say.claim(name(playerId), text.asRole[claimedRole], isTrue)}`,
  );

  const failures = review.players.flatMap(({ id, failures: counts }) => {
    const some = FAILURES.filter((reason) => counts[reason] > 0).map((reason) =>
      text.failureCount[reason](counts[reason]),
    );
    return some.length > 0 ? text.events.holders(name(id), list(some)) : [];
  });

  const result = review.winner
    ? say.winner[review.winner]
    : review.complete
      ? text.events.noWinner
      : say.cutOff;
  const { titles } = say;
  return [
    { title: titles.result, lines: [result] },
    { title: titles.roles, lines: roles },
    { title: titles.nights, lines: nights },
    { title: titles.votes, lines: votes },
    { title: titles.claims, lines: claims.length > 0 ? claims : [say.noClaims] },
    { title: titles.failures, lines: failures },
  ].filter(({ lines }) => lines.length > 0);
}
