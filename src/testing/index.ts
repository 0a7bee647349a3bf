export { createCoverage, type Coverage, type Covered } from './coverage.js';
export { randomPlayer } from './random-player.js';
export { runScript, type ScriptOptions, type ScriptResult } from './run-script.js';
export type { Script, ScriptPhase } from './script.js';
