import { LazyScene } from '../core/charts/scene.js';
import type { Words } from '../core/listeners/words.js';
import { withDeciders, type Speech } from '../core/prompts/question.js';
import type { Game } from '../game/game.js';
import { askedIn } from './true-cards.js';

/** Returns the key of the line that `choose` picks, unless it is the prompt's own, and whom and what it names. */
function contentOf(id: string, words: Words, choose: (words: Words) => Speech | undefined): string[] {
  const named = new Set<string>();
  const {
    line = id,
    players = [],
    detail = '',
  } = choose({
    ...words,
    label: (labelled) => (named.add(labelled), words.label(labelled)),
    names(listed) {
      for (const { name } of listed) named.add(name);
      return words.names(listed);
    },
  }) ?? {};
  for (const { name } of players) named.add(name);
  // A number is the same in every language.
  if (/^\d+$/.test(detail)) named.add(detail);
  return [...(line === id ? [] : [`line ${line}`]), ...named];
}

/** Returns what the present prompt has the moderator say and read, by keys and names, so in no language's words. */
export function linesOf(game: Game): { spoken: string[]; noted: string[] } {
  const { prompt } = game;
  const { question, chart, deadFrom } = askedIn(game);
  const { state } = game.actor.getSnapshot().context;
  const words = state.game.rulebook.wordsIn(game.setup.locale);
  const scene = withDeciders(question, new LazyScene(state, chart, deadFrom));
  const warnings = (question.warning?.(scene) ?? []).filter(
    ({ about }) => prompt.kind === 'players' && prompt.candidates.includes(about.id),
  );
  return {
    spoken: contentOf(prompt.id, words, (heard) => question.spoken?.(state.table, heard, scene.memo)),
    noted: [
      ...contentOf(prompt.id, words, (heard) => question.hint?.(scene, heard)),
      ...warnings.map(({ line, about }) => `${about.name}: ${line}`),
    ],
  };
}
