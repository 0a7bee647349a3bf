import { messageOf } from '../../core/base/errors.js';
import { excerpt } from '../../core/base/typed-text.js';
import type { Agent, Turn } from '../core/agent.js';
import { MAFIA_LIMITS } from '../core/limits.js';
import { checkShape, localeIn } from '../options.js';
import { targetIn } from './model/choice.js';
import { Exchange, type Link, type Referee } from './model/exchange.js';
import { hideAnyKey, withClaims, withoutKey } from './model/filters.js';
import { modelSchema, type ModelOptions } from './model/options.js';
import type { Task } from './model/request.js';
import { modelText } from './model/text.js';
import { blameFor, OutOfTokens } from './model/trouble.js';

const MESSAGE_LENGTH = 300;
const DEFAULT_PROMPT_CHARS = 9000;

/** "Connection error." says little without its causes. */
const withCauses = (error: unknown): string =>
  error instanceof Error && error.cause ? `${error.message} (${withCauses(error.cause)})` : messageOf(error);

/**
 * A language model in a seat. It needs the package `openai`, which is loaded at its first turn.
 *
 * @example
 * createMafiaGame({ agents: () => modelAgent({ baseURL, model: 'my-model' }) });
 */
export function modelAgent(given: ModelOptions): Agent {
  return refereedModel(given, undefined);
}

export function refereedModel(given: ModelOptions, referee: Referee | undefined): Agent {
  const text = modelText(localeIn(given));
  const options = checkShape(modelSchema, given, text.options) as ModelOptions;
  const { baseURL, model, params, prompts, think = true, onError = console.error } = options;
  const apiKey = (options.apiKey ?? globalThis.process?.env?.OPENAI_API_KEY ?? '').trim();
  const link: Link = {
    server: { baseURL, model, apiKey, params },
    text,
    maxPromptChars: options.maxPromptChars ?? DEFAULT_PROMPT_CHARS,
    onUsage: options.onUsage,
    referee,
    refused: referee?.refused ?? new Set(),
    opening: 'unseen',
  };
  // By seat and by game, since one agent may be given several: no player must read another's thoughts.
  const notes = new WeakMap<object, string>();
  const seatOf = (turn: Turn): object => turn.events[0] ?? turn;

  function report(error: unknown): string {
    // A parser's message quotes a piece of what it read, which may be a piece of the key.
    const full = error instanceof SyntaxError ? text.errors.notJson : hideAnyKey(withCauses(error), apiKey);
    const cause = full.slice(0, MESSAGE_LENGTH);
    const message = text.errors.failed(model, cause);
    const blame = blameFor(error);
    if (referee && blame !== 'reply') referee.onSpoiled(blame, cause);
    else onError(message);
    return message;
  }

  async function* ask(turn: Turn, task: Task): AsyncGenerator<string> {
    const exchange = new Exchange(link, { turn, task, notes: notes.get(seatOf(turn)) ?? '', prompts });
    try {
      yield* withoutKey(exchange.words(), apiKey);
    } catch (error) {
      turn.signal.throwIfAborted();
      const message = report(error);
      // Half a thought is no reason to lose the speech or the vote that follows.
      if (task === 'think' && error instanceof OutOfTokens) return;
      // Without its cause, which may hold the key.
      throw new Error(message);
    }
  }

  async function choose(turn: Turn, task: Task): Promise<string> {
    let reply = '';
    for await (const chunk of ask(turn, task)) reply += chunk;
    const target = targetIn(reply, turn);
    if (!turn.candidates.includes(target))
      onError(text.errors.failed(model, text.errors.noCandidate(excerpt(target))));
    return target;
  }

  async function* thinkAloud(turn: Turn): AsyncGenerator<string> {
    let thought = '';
    for await (const chunk of ask(turn, 'think')) {
      thought += chunk;
      notes.set(seatOf(turn), thought.slice(0, MAFIA_LIMITS.speech));
      yield chunk;
    }
  }

  return {
    act: (turn) =>
      choose(
        turn,
        turn.me.role === 'doctor' ? 'protect' : turn.me.role === 'sheriff' ? 'investigate' : 'kill',
      ),
    vote: (turn) => choose(turn, 'vote'),
    say: (turn) => withClaims(ask(turn, 'say')),
    ...(think && { think: thinkAloud }),
  };
}
