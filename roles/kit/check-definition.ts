import { mergeCapabilities } from '../../src/core/capabilities.js';
import type { ChartParts } from '../../src/core/chart.js';
import type { Hook } from '../../src/core/listener.js';
import { transitionsOf, type ChartState } from '../../src/core/steps.js';
import type { ListenerText, Localized } from '../../src/text/types.js';
import type { Behaviour } from './define-listener.js';

// Plain JavaScript has no type check, and XState skips an action that it doesn't know. Without these
// checks a misspelt name would do nothing, or fail in the middle of a game.

const HOOKS = Object.keys({
  setup: 0,
  nightfall: 0,
  introductions: 0,
  night: 0,
  dawn: 0,
  beforeWaking: 0,
  morning: 0,
  grief: 0,
  death: 0,
  aftermath: 0,
  succession: 0,
  daybreak: 0,
  eventSource: 0,
  played: 0,
  afterDebate: 0,
  friends: 0,
  voteEntered: 0,
  tie: 0,
  accused: 0,
  voteConcluded: 0,
} satisfies Record<Hook, 0>);

export const mistake = (id: string, what: string): TypeError =>
  new TypeError(`The definition of "${id}" ${what}.`);

function checkNames(id: string, kind: string, used: readonly unknown[], known: readonly string[]): void {
  const stranger = used.find((name) => typeof name === 'string' && !known.includes(name));
  if (typeof stranger === 'string')
    throw mistake(id, `names the ${kind} "${stranger}", which is not among: ${known.join(', ') || 'none'}`);
}

export function checkBehaviour(id: string, { on = {}, can = {} }: Behaviour): void {
  checkNames(id, 'hook', Object.keys(on), HOOKS);
  checkNames(id, 'capability', Object.keys(can), Object.keys(mergeCapabilities([])));
  for (const [hook, flow] of Object.entries(on))
    if (typeof flow.when !== 'function') throw mistake(id, `has no "when" at the hook "${hook}"`);
}

/** Every guard, effect and question that these states name is defined. */
export function checkStates(id: string, states: readonly ChartState[], parts: ChartParts): void {
  for (const { meta, entry = [], always = [], on, initial, states: inner = {} } of states) {
    const ways = [...transitionsOf(always), ...transitionsOf(on?.ANSWERED ?? [])];
    const guards = ways.map(({ guard }) => guard);
    const effects = [entry, ...ways.map(({ actions }) => actions)].flat();
    checkNames(id, 'state', [initial], Object.keys(inner));
    checkNames(id, 'question', [meta?.question], Object.keys(parts.questions ?? {}));
    checkNames(id, 'guard', guards, Object.keys(parts.guards ?? {}));
    checkNames(id, 'effect', effects, Object.keys(parts.effects ?? {}));
    checkStates(id, Object.values(inner), parts);
  }
}

/** A prompt may have no line. But one that has it in English only would be silent in the other language. */
export function checkText(id: string, text: Localized<ListenerText>): void {
  if (!text?.en) throw mistake(id, 'has no "text.en"');
  for (const [locale, { lines = {} } = text.en] of Object.entries(text)) {
    const missing = Object.keys(text.en.lines ?? {}).find((key) => !lines[key]);
    if (missing) throw mistake(id, `has no line "${missing}" in "text.${locale}.lines"`);
  }
}

/** A fake call asks no question, so one that is read aloud would tell the table that the call is real. */
export function checkSilent(id: string, states: readonly ChartState[], text: Localized<ListenerText>): void {
  const isSpoken = (key = '') => Object.values(text).some(({ lines }) => lines?.[key]?.say);
  const spoken = states.map(({ meta }) => meta?.question).find(isSpoken);
  if (spoken)
    throw mistake(id, `has a "say" for "${spoken}", which a fake call skips. Move it to "${id}.wake"`);
}
