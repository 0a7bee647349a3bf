import { distinct } from '../core/base/lists.js';
import { firstAnswer } from '../core/listeners/capabilities.js';
import type { Status } from '../core/log/state.js';
import { isVote, type Prompt } from '../core/prompts/prompt.js';
import type { Polling } from '../core/prompts/question.js';
import { mayLeadToSecret } from '../core/prompts/secret-timing.js';
import { living } from '../core/rules/players.js';
import { votesAgainst } from '../core/rules/votes.js';
import type { Game } from '../game/game.js';
import { linesOf } from './lines.js';
import { untoldEntries } from './logged.js';
import { firstPlace, placeOf } from './script-places.js';
import { askedIn, factsOf, offeredBy, tableFactsOf } from './true-cards.js';

/** The kinds of detail that a script may pin. Each is a map from a prompt's key, a player or a word to a list. */
export const DETAILS = [
  'actors',
  'about',
  'limits',
  'excluded',
  'ballots',
  'marks',
  'holds',
  'knows',
  'decidedBy',
  'table',
  'spoken',
  'noted',
  'counts',
] as const;
export type DetailKind = (typeof DETAILS)[number];
export const BY_PLAYER: readonly DetailKind[] = ['marks', 'holds', 'knows'];
export type Details = Record<DetailKind, Map<string, readonly string[]>>;

export const noDetails = (): Details => ({
  ...(Object.fromEntries(DETAILS.map((kind) => [kind, new Map()])) as Details),
  table: new Map([
    ['cardQuestions', []],
    ['mayLeadToSecret', []],
  ]),
});

// `deaths` and `offered` say as much.
const PLAIN_REFUSALS = ['target-is-dead', 'invalid-target'];

/** Returns the players whom a rule keeps out of a question, each with the rule's code. */
export const exclusionsOf = (prompt: Prompt): [player: string, code: string][] =>
  prompt.kind === 'players'
    ? Object.entries(prompt.excluded).filter(([, code]) => !PLAIN_REFUSALS.includes(code))
    : [];

function ballotsOf(game: Game): string[] {
  const facts = factsOf(game);
  const players = living(facts);
  const weights = game.publicView().players.filter(({ alive, voteWeight }) => alive && voteWeight !== 1);
  const refusals = (facts.can.refusesBallot.length > 0 ? players : []).flatMap((voter) =>
    players.flatMap((target) => {
      const code = firstAnswer(facts.can.refusesBallot, (refuses) => refuses(facts, voter, target));
      return code ? `${voter.id} → ${target.id}: ${code}` : [];
    }),
  );
  return [
    ...weights.map(({ id, voteWeight }) => `${id} ×${voteWeight}`),
    ...players.flatMap((player) => {
      const votes = votesAgainst(facts, player);
      return votes === 0 ? [] : `${player.id} +${votes}`;
    }),
    ...refusals,
  ];
}

const MOST_SAMPLES = 4;

/** Returns what a ballot's own count makes of it when 0, 1, 2 or 3 voters pick the first thing offered, and the rest the last. */
function sampleCounts({ count }: Polling, voters: number, offer: readonly string[]): string[] {
  return Array.from({ length: Math.min(voters + 1, MOST_SAMPLES) }, (_, first) => {
    const ballots = Array.from({ length: voters }, (__, place) =>
      place < first ? offer.slice(0, 1) : offer.slice(-1),
    );
    return [...ballots.flat(), '→', ...count(ballots, offer)].join(' ');
  });
}

const addToTable = ({ table }: Details, list: string, item: string) =>
  table.set(list, [...(table.get(list) ?? []), item]);

/** Adds an `identify` or a `reveal`. They have no keys, since a script leaves their answers to its seats. */
export function noteCardQuestion(details: Details, prompt: Prompt): void {
  const subject = prompt.kind === 'players' ? [prompt.card, ...prompt.actors] : prompt.about;
  addToTable(details, 'cardQuestions', [prompt.id, ...subject].join(' '));
}

/** Adds what there is to pin about the present prompt. */
export function notePrompt(details: Details, game: Game, key: string): void {
  const { prompt } = game;
  details.actors.set(key, prompt.actors);
  details.about.set(key, prompt.about);
  details.decidedBy.set(key, prompt.decidedBy ? [prompt.decidedBy] : []);
  if ('min' in prompt) details.limits.set(key, [String(prompt.min), String(prompt.max)]);
  if (prompt.kind === 'players')
    details.excluded.set(
      key,
      exclusionsOf(prompt).map(([player, code]) => `${player}: ${code}`),
    );
  if (isVote(prompt)) details.ballots.set(key, ballotsOf(game));
  const { question } = askedIn(game);
  const { ballot } = question;
  if (ballot) {
    const voters = ballot.voters(factsOf(game)).map(({ id }) => id);
    details.ballots.set(key, voters);
    details.counts.set(key, sampleCounts(ballot, voters.length, offeredBy(prompt)));
  }
  if (mayLeadToSecret(tableFactsOf(game), prompt)) addToTable(details, 'mayLeadToSecret', key);
  const { spoken, noted } = linesOf(game);
  if (question.spoken) details.spoken.set(key, spoken);
  if (question.hint || noted.length > 0) details.noted.set(key, noted);
}

const statusMark = ({ id, value, secret }: Status) =>
  `${secret ? '' : 'public '}status.${id}${value === undefined ? '' : `: ${value}`}`;

/** Adds how things stand once a phase is over. `logFrom` is the length that the log had when it began. */
export function noteEnd(details: Details, game: Game, logFrom: number): void {
  const { players, villageStatuses } = factsOf(game);
  const view = game.view();
  for (const { id, titles, statuses, shown } of players)
    details.marks.set(id, [
      ...titles.map((title) => `title.${title}`),
      ...statuses.map(statusMark),
      ...(shown === null ? [] : [`shown.${shown}`]),
    ]);
  for (const { id, card, side, pack, powers } of view.players)
    if (card !== null)
      details.holds.set(id, [
        card,
        `side.${side}`,
        ...(pack ? ['pack'] : []),
        ...Object.entries(powers).map(([power, left]) => `power.${power}: ${left}`),
      ]);
  const entries = game.log.slice(logFrom);
  const seen = entries.flatMap((entry) =>
    entry.type === 'action' && !entry.secret ? [entry.action, ...entry.targets].join(' ') : [],
  );
  details.table
    .set('prompts', [...details.actors.keys()])
    .set('public', distinct(seen))
    .set('logged', untoldEntries(entries, new Set(details.actors.keys())))
    .set('statuses', villageStatuses.map(statusMark))
    .set('events', view.activeEvents)
    .set('winners', view.winner?.players ?? []);
}

/** Adds what each player has learned in the phase at this place, and knows of himself after it. */
export function noteKnowledge(details: Details, game: Game, place: number): void {
  for (const { id } of game.setup.players) {
    const { me, news } = game.viewFor(id);
    details.knows.set(id, [
      ...(me.card === null ? [] : [me.card]),
      ...(me.pack.length > 0 ? [['pack', ...me.pack].join(' ')] : []),
      ...news
        .filter((item) => placeOf(item, firstPlace(game)) === place)
        .map(
          (item) =>
            [item.id, ...item.about].join(' ') + (item.result === undefined ? '' : `: ${item.result}`),
        ),
    ]);
  }
}
