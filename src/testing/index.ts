export { randomPlayer } from './random-player.js';
export { runScript, type ScriptOptions, type ScriptResult } from './run-script.js';
export type { Script, ScriptPhase } from './script.js';
