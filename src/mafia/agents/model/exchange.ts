import { messageOf } from '../../../core/base/errors.js';
import { MAFIA_LIMITS } from '../../core/limits.js';
import { hideKey } from './filters.js';
import { Meter } from './meter.js';
import type { TokenUsage } from './options.js';
import { pause } from './pause.js';
import { isChoice, lengthOf, requestFor, type Question } from './request.js';
import { complete, type Request, type Server } from './server.js';
import type { ModelText } from './text.js';
import { ThoughtFilter } from './thoughts.js';
import {
  blameFor,
  extraRefusedBy,
  isTooLong,
  OutOfTokens,
  retryAfter,
  Trouble,
  type Blame,
  type Extra,
} from './trouble.js';

/** One who rates a model, and so must tell its failures from its server's. Nobody listens to its games live. */
export interface Referee {
  /** What the server is known to refuse. It outlasts a game. */
  readonly refused: Set<Extra>;
  /** The turn failed, and not by the model's fault. */
  onSpoiled(blame: Exclude<Blame, 'reply'>, cause: string): void;
  /** The tokens of a request that an outage broke off. */
  onWaste(usage: TokenUsage): void;
}

/**
 * How a model has been seen to begin its replies. `in-thought` is with no tag to say so.
 * It is `doubtful` while replies only run out of tokens with no tag, since their `</think>` may have been to come.
 */
type Opening = 'unseen' | 'doubtful' | 'in-words' | 'in-thought';

/** An agent's line to its server. */
export interface Link {
  readonly server: Server;
  readonly text: ModelText;
  readonly maxPromptChars: number;
  readonly onUsage: ((usage: TokenUsage) => void) | undefined;
  readonly referee: Referee | undefined;
  readonly refused: Set<Extra>;
  opening: Opening;
}

const mayOpenInThought = ({ opening }: Link) => opening === 'in-thought' || opening === 'doubtful';

const TRIES = { alone: 3, refereed: 4 };
/** In milliseconds, and doubled at each try. */
const FIRST_WAIT = 250;
/** What is kept of a prompt that the server finds too long. */
const SHRINK = 0.7;
/** Held words may yet turn out to be a long thought. Past this, the reply is cut short. */
const MOST_HELD = 16 * MAFIA_LIMITS.speech;

/** One question to a model, through as many requests as it takes. */
export class Exchange {
  #limit: number;
  #outages = 0;
  #hasSpoken = false;
  #meter = new Meter(0);
  readonly #refused: Set<Extra>;
  /** A reply that is held until its end can be asked for again, and can't let a thought slip. */
  readonly #isHeld: boolean;

  constructor(
    private readonly link: Link,
    private readonly question: Question,
  ) {
    this.#limit = link.maxPromptChars;
    this.#refused = new Set(link.refused);
    this.#isHeld = isChoice(question.task) || mayOpenInThought(link) || link.referee !== undefined;
  }

  /** The model's words. Its thoughts go to the observer. */
  async *words(): AsyncGenerator<string> {
    const { signal } = this.question.turn;
    signal.addEventListener('abort', this.#onAbort);
    try {
      for (;;) {
        const request = this.#request();
        try {
          return yield* this.#attempt(request);
        } catch (error) {
          if (signal.aborted || this.#hasSpoken) throw error;
          if (!this.#adapt(error, request)) await this.#waitOut(error);
        }
      }
    } finally {
      signal.removeEventListener('abort', this.#onAbort);
    }
  }

  // At once, since the game may be over before the stream has noticed.
  readonly #onAbort = (): void => {
    const { referee, onUsage, text } = this.link;
    const isLate = this.question.turn.timeLeft?.() === 0;
    if (isLate && (this.#outages > 0 || !this.#meter.hasBegun))
      referee?.onSpoiled('outage', text.errors.silent);
    this.#meter.close(onUsage);
  };

  #request(): Request {
    const { text, maxPromptChars } = this.link;
    const request = requestFor(this.question, this.#limit, text);
    if (lengthOf(request) <= maxPromptChars) return request;
    throw new Trouble('setup', text.errors.noRoom(lengthOf(request), maxPromptChars));
  }

  #extrasOf({ choices }: Request): Extra[] {
    const wanted: Extra[] = choices ? ['stream_options', 'response_format'] : ['stream_options'];
    return wanted.filter((extra) => !this.#refused.has(extra));
  }

  async *#attempt(request: Request): AsyncGenerator<string> {
    const { link } = this;
    const { signal } = this.question.turn;
    const filter = new ThoughtFilter();
    const meter = (this.#meter = new Meter(lengthOf(request)));
    try {
      for await (const delta of complete(link.server, request, this.#extrasOf(request), signal, link.text)) {
        meter.add(delta);
        filter.addReasoning(delta.reasoning);
        filter.addContent(delta.content);
        if (filter.beganInThought) link.opening = 'in-thought';
        if (!this.#isHeld && filter.waiting > 0) yield* this.#release(filter);
        if (filter.waiting > MOST_HELD) break;
      }
      for (const extra of this.#refused) link.refused.add(extra);
      filter.end();
      this.#judgeOpening(filter, filter.waiting <= MOST_HELD);
      yield* this.#release(filter);
    } catch (error) {
      if (error instanceof OutOfTokens) this.#judgeOpening(filter, false);
      else if (mayOpenInThought(link)) filter.distrustWords();
      if (blameFor(error) === 'reply') yield* this.#release(filter);
      else if (link.referee) meter.close((usage) => link.referee?.onWaste(usage));
      throw error;
    } finally {
      meter.close(link.onUsage);
    }
  }

  /** Learns from the end of a reply how the model begins one, and keeps back what may be half a thought. */
  #judgeOpening(filter: ThoughtFilter, isWhole: boolean): void {
    const { link } = this;
    // A pick shows nothing, since its schema may leave no room for a thought.
    if (!isChoice(this.question.task) && (link.opening === 'unseen' || link.opening === 'doubtful'))
      link.opening = isWhole || filter.setsThoughtsApart ? 'in-words' : 'doubtful';
    if (!isWhole && mayOpenInThought(link)) filter.distrustWords();
  }

  *#release(filter: ThoughtFilter): Generator<string> {
    const [thought, words] = [filter.takeThought(), filter.takeWords()];
    const gap = this.question.task === 'think' ? '\n' : '';
    if (thought) this.question.turn.logThought?.(hideKey(thought, this.link.server.apiKey) + gap);
    this.#hasSpoken ||= words !== '';
    if (words) yield words;
  }

  /** Changes the request to suit the server, and says whether it could. */
  #adapt(error: unknown, request: Request): boolean {
    if (isTooLong(error)) {
      this.#limit = Math.floor(lengthOf(request) * SHRINK);
      return lengthOf(this.#request()) < lengthOf(request);
    }
    const extra = extraRefusedBy(error, this.#extrasOf(request));
    if (extra) this.#refused.add(extra);
    return extra !== undefined;
  }

  /** Throws unless another try may help, within the turn. */
  async #waitOut(error: unknown): Promise<void> {
    const { signal, timeLeft } = this.question.turn;
    if (blameFor(error) !== 'outage') throw error;
    const wait = retryAfter(error) ?? FIRST_WAIT * 2 ** this.#outages;
    if (wait >= (timeLeft?.() ?? Infinity))
      throw new Trouble(
        'outage',
        this.link.text.errors.comeBackLater(Math.ceil(wait / 1000), messageOf(error)),
      );
    this.#outages += 1;
    if (this.#outages === TRIES[this.link.referee ? 'refereed' : 'alone']) throw error;
    await pause(wait, signal);
    signal.throwIfAborted();
  }
}
