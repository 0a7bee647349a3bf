import type { SetupInput } from '../../core/setup/setup.js';
import { simulate, suggestDecks, type SimulateOptions, type SuggestOptions } from '../../simulate/index.js';
import { ROUNDS } from '../../simulate/search.js';
import { oddsCommandText as text } from '../language.js';
import { loadEngine } from '../load-engine.js';
import { localeHint } from '../locale-hint.js';
import { withProgress } from '../progress.js';
import { readSetup } from '../read-file.js';
import { simulationReport, suggestionsReport } from './report.js';

export type SimulateFlags = SimulateOptions & { engine?: string; games: number; json?: boolean };
export type SuggestFlags = SuggestOptions & { engine?: string; games: number; decks: number; json?: boolean };

export async function showOdds(file: string, { json, ...options }: SimulateFlags): Promise<void> {
  const engine = await loadEngine(options.engine);
  const setup = (await readSetup(file)) as SetupInput;
  const simulation = await withProgress(text.simulate.progress, options.games, (onProgress) =>
    simulate(setup, { ...options, onProgress }),
  ).catch(async (error: unknown) => {
    throw (await localeHint(engine, file, setup, error)) ?? error;
  });
  console.log(json ? JSON.stringify(simulation, null, 2) : simulationReport(engine, simulation));
}

export async function showSuggestions(players: number, { json, ...options }: SuggestFlags): Promise<void> {
  const engine = await loadEngine(options.engine);
  const suggestions = await withProgress(text.suggest.progress, options.decks * ROUNDS, (onProgress) =>
    suggestDecks(players, { ...options, onProgress }),
  );
  console.log(
    json
      ? JSON.stringify(suggestions, null, 2)
      : suggestionsReport(engine, suggestions, players, options.games),
  );
}
