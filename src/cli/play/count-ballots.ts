import { SKIP, type Recorded } from '../../core/saves/history.js';
import type { PlayContext } from './play-context.js';
import { extraId } from '../screen/list.js';
import { plain, warning } from '../screen/page.js';
import { isLeft, UNDO } from '../screen/screen.js';

/** From voter to target. */
type Ballots = ReadonlyMap<string, string>;

const RESULT = extraId();

/** Counts hands, target by target. Gives the vote's answer, or nothing if the count is given up. */
export async function countBallots(
  context: PlayContext,
  candidates: readonly string[],
): Promise<Recorded | undefined> {
  const { engine, game, screen, words, counted } = context;
  const text = screen.text.ballots;
  const steps: Ballots[] = [];
  for (;;) {
    const ballots = steps.at(-1) ?? new Map<string, string>();
    const tally = game.tally(Object.fromEntries(ballots));
    if (!tally.ok) throw tally.error;
    const totals = new Map(Object.entries(tally.totals));
    const outcome = engine.answerOf(tally);
    const [leader] = outcome.map((id) => words.name(id));
    const standing = leader === undefined ? text.tie : text.leader(leader);
    const target = await screen.pickOne(
      {
        title: text.title,
        blocks: [plain(text.against)],
        question: ballots.size === 0 ? text.none : standing,
        keys: [screen.text.keys.undo, screen.text.keys.back],
      },
      [
        { id: RESULT, key: '=', label: text.enter },
        ...words.seats(candidates, (id) => (totals.has(id) ? text.votes(totals.get(id) ?? 0) : undefined)),
      ],
    );
    if (target === RESULT) {
      counted.note(game, outcome.length === 0 ? tally.leaders : []);
      return ballots.size === 0 ? SKIP : outcome;
    }
    if (!isLeft(target)) steps.push(...(await askVoters(context, ballots, target)));
    else if (target !== UNDO || !steps.pop()) return undefined;
  }
}

/** The ballots with those against one target, as a list that is empty if the moderator goes back. */
async function askVoters(
  { game, screen, words }: PlayContext,
  ballots: Ballots,
  target: string,
): Promise<Ballots[]> {
  const text = screen.text.ballots;
  const others = new Map([...ballots].filter(([, against]) => against !== target));
  const voters = game.view().players.flatMap(({ id, canVote }) => (canVote && !others.has(id) ? [id] : []));
  let ticked = voters.filter((id) => ballots.has(id));
  for (let refusal: string | undefined; ;) {
    const picked = await screen.pick(
      { title: text.title, blocks: [warning(refusal)], question: text.voters(words.name(target)) },
      { items: words.seats(voters), min: 0, max: voters.length, ticked },
    );
    if (isLeft(picked)) return [];
    const next = new Map([...others, ...picked.map((voter) => [voter, target] as const)]);
    const tally = game.tally(Object.fromEntries(next));
    if (tally.ok) return [next];
    refusal = tally.error.message;
    ticked = picked;
  }
}
