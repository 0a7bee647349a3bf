export { inspectGame, type InspectOptions } from './inspect-game.js';
export { chartToMermaid } from './mermaid.js';
export type { ChartOptions } from './outline.js';
export { chartToStately } from './stately.js';
export { chartToSvg } from './svg/draw.js';
export { traceHooks, type HookCall, type HookTrace } from './trace-hooks.js';
