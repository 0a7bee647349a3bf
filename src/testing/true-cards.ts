import type { Answer, Prompt } from '../core/prompt.js';

/** The answer to `identify` or `reveal`, given who was dealt what. Nothing for any other prompt. */
export function trueCards(prompt: Prompt, dealt: ReadonlyMap<string, string>): Answer | undefined {
  if (prompt.kind === 'cards') return Object.fromEntries(prompt.about.map((id) => [id, dealt.get(id) ?? '']));
  if (prompt.kind !== 'players' || prompt.card === undefined) return undefined;
  return prompt.candidates.filter((id) => dealt.get(id) === prompt.card);
}

/** The one question that offers players who may turn out not to hold the card that it is about. */
export const SERVANT = { question: 'devoted-servant.swap', card: 'devoted-servant' };
