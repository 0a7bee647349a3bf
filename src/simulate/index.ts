export { simulate, type SimulateOptions, type Simulation } from './simulate.js';
export { suggestDecks, type Suggestion, type SuggestOptions } from './suggest.js';
export type { Vote } from './ranges.js';
export type { Length, SideOdds, Summary } from './summary.js';
