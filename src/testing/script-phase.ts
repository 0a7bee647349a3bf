import { nameKey } from '../core/base/typed-text.js';
import type { Moment } from '../core/log/time.js';
import type { Answer, Prompt } from '../core/prompts/prompt.js';
import type { Game } from '../game/game.js';
import type { ScriptText } from '../text/scripts.js';
import {
  BY_PLAYER,
  DETAILS,
  noDetails,
  noteCardQuestion,
  noteEnd,
  noteKnowledge,
  notePrompt,
  type DetailKind,
} from './details.js';
import { firstPlace, partAt, placeOf, questionKeys, turnAt } from './script-places.js';
import type { ParsedPhase } from './script.js';
import { cardSteppingForward, offeredBy, trueCards } from './true-cards.js';

/** What the phases of one run share. */
export interface Run {
  readonly game: Game;
  readonly dealt: ReadonlyMap<string, string>;
  readonly text: ScriptText;
  /** The id of every prompt that the engine may ask. */
  readonly questions: ReadonlySet<string>;
  readonly allCardsKnown: boolean;
}

function defaultAnswer(prompt: Prompt): Answer | undefined {
  if (!('min' in prompt)) return true;
  if (prompt.min === 0) return [];
  return prompt.kind === 'options' && offeredBy(prompt).join() === 'yes,no' ? ['no'] : undefined;
}

/** One phase of a script while it is played: it gives the answers, and then checks the expectations. */
export class PhaseRun {
  readonly failures: string[] = [];
  readonly #answers: ReadonlyMap<string, readonly string[]>;
  /** The prompts so far, by key: `vote`, `vote#2`. */
  readonly #asked = new Map<string, Prompt>();
  readonly #keyOf = questionKeys();
  readonly #details = noDetails();
  readonly #pinned: readonly NonNullable<ParsedPhase['details']>[];
  readonly #logFrom: number;

  constructor(
    private readonly run: Run,
    private readonly phase: ParsedPhase,
    private readonly place: number,
  ) {
    const part = partAt(place);
    this.#logFrom = run.game.log.length;
    this.#pinned = [phase.details ?? [], (!run.allCardsKnown && phase.detailsIfUnknown) || []].flat();
    this.#answers = new Map(phase[part] ?? []);
    if (phase[part] === undefined || phase[part === 'day' ? 'night' : 'day'] !== undefined)
      this.fail(run.text.wrongPhase(part));
    for (const [key] of [...this.#answers, ...(phase.told ?? []), ...(phase.offered ?? [])]) {
      if (!run.questions.has(key.replace(/#([2-9]|[1-9]\d+)$/, ''))) this.fail(run.text.unknownQuestion(key));
    }
  }

  covers(moment: Moment): boolean {
    return placeOf(moment, firstPlace(this.run.game)) === this.place;
  }

  fail(message: string): void {
    this.failures.push(`${this.run.text[partAt(this.place)](turnAt(this.place))}: ${message}`);
  }

  /** Marks those who leave, and says whether play can go on. */
  begin(): boolean {
    for (const id of (this.phase.leaving ?? []).map((name) => this.#idOf(name))) {
      const result = this.failures.length === 0 ? this.run.game.remove(id) : undefined;
      if (result?.ok === false) this.fail(`leaving: ${result.error.message}`);
    }
    return this.failures.length === 0;
  }

  /** Answers a prompt, and says whether play can go on. */
  answer(prompt: Prompt): boolean {
    const cards = trueCards(prompt, this.run.dealt);
    if (cards) {
      noteCardQuestion(this.#details, prompt);
      return this.#give(prompt.id, cards);
    }

    const key = this.#keyOf(prompt);
    this.#asked.set(key, prompt);
    if (key === 'vote') this.#checkWeights();
    if (this.#pinned.length > 0) notePrompt(this.#details, this.run.game, key);

    const given = this.#answers.get(key);
    const value =
      (prompt.kind === 'players' ? given?.map((name) => this.#idOf(name)) : given) ?? defaultAnswer(prompt);
    return this.#give(key, value);
  }

  #give(key: string, value: Answer | undefined): boolean {
    const { game, text } = this.run;
    const result = value && game.answer(value);
    if (!result?.ok) this.fail(result ? text.refused(key, result.error.message) : text.unanswered(key));
    return result?.ok === true;
  }

  finish(): void {
    const { deaths, told = [], offered = [], weights } = this.phase;
    for (const key of this.#answers.keys())
      if (!this.#asked.has(key)) this.fail(this.run.text.neverAsked(key));
    if (weights?.length && !this.#asked.has('vote')) this.#checkWeightsWithoutVote();
    if (deaths)
      this.#expect(
        'deaths',
        deaths.map(([name, cause]) => `${this.#idOf(name)} (${cause})`),
        this.#deaths(),
      );
    for (const [key, result] of told) {
      const prompt = this.#asked.get(key);
      const actual = prompt?.kind === 'confirm' ? (prompt.result ?? 'true') : 'false';
      this.#expect(`told.${key}`, [result], [actual]);
    }
    for (const [key, expected] of offered) this.#checkOffer(key, expected);
    // Details follow from the rest, and would bury its failures.
    if (this.#pinned.length > 0 && this.failures.length === 0) this.#checkDetails();
  }

  #checkDetails(): void {
    noteEnd(this.#details, this.run.game, this.#logFrom);
    if (this.#pinned.some(({ knows }) => knows)) noteKnowledge(this.#details, this.run.game, this.place);
    for (const kind of DETAILS)
      for (const [key, expected] of this.#pinned.flatMap((details) => details[kind] ?? []))
        this.#expect(`${kind}.${key}`, expected, this.#detail(kind, key));
  }

  /** A misspelt key fails, since its empty list would otherwise always pass. */
  #detail(kind: DetailKind, key: string): readonly string[] {
    const { text } = this.run;
    if (BY_PLAYER.includes(kind)) return this.#details[kind].get(this.#idOf(key)) ?? [];
    if (kind === 'table' && !this.#details.table.has(key)) this.fail(text.unknownField(`table.${key}`));
    if (kind !== 'table' && !this.#asked.has(key)) this.fail(text.neverCame(`${kind}.${key}`));
    return this.#details[kind].get(key) ?? [];
  }

  #deaths(): string[] {
    return this.run.game.log.flatMap((entry) =>
      entry.type === 'death-explained' && this.covers(entry) ? `${entry.player} (${entry.cause})` : [],
    );
  }

  #checkOffer(key: string, listed: readonly string[]): void {
    const prompt = this.#asked.get(key);
    const expected = prompt?.kind === 'players' ? listed.map((name) => this.#idOf(name)) : listed;
    const mayOfferMore = prompt && !this.run.allCardsKnown && cardSteppingForward(this.run.game, prompt.id);
    this.#expect(
      `offered.${key}`,
      expected,
      offeredBy(prompt).filter((id) => !mayOfferMore || expected.includes(id)),
    );
  }

  #checkWeights(): void {
    for (const [name, weight] of this.phase.weights ?? []) {
      const id = this.#idOf(name);
      const player = this.run.game.view().players.find((seated) => seated.id === id);
      if (player) this.#expect(`weights.${name}`, [weight], [String(player.voteWeight)]);
    }
  }

  #checkWeightsWithoutVote(): void {
    for (const [name, weight] of this.phase.weights ?? [])
      this.#expect(`weights.${this.#idOf(name)}`, [weight], ['0']);
  }

  #idOf(name: string): string {
    const player = this.run.game.setup.players.find((seated) => nameKey(seated.name) === nameKey(name));
    if (!player) this.fail(this.run.text.unknownPlayer(name));
    return player?.id ?? name;
  }

  #expect(what: string, expected: readonly string[], actual: readonly string[]): void {
    const { text } = this.run;
    const listed = (items: readonly string[]) => items.toSorted().join(', ') || text.nothing;
    if (expected.length !== actual.length || listed(expected) !== listed(actual))
      this.fail(text.differs(what, listed(expected), listed(actual)));
  }
}
