import { LINE, TITLE } from './measure.js';

/** Scoped, since a page that inlines the drawing gets these rules too. */
export const STYLE = `
.statechart { font-family: ui-monospace, Menlo, 'DejaVu Sans Mono', 'Liberation Mono', monospace; font-size: ${LINE.size}px; }
.statechart text { fill: #e9ebf5; dominant-baseline: central; }
.statechart .backdrop { fill: #0e1120; }
.statechart .title { font-size: ${TITLE.size}px; font-weight: 700; }
.statechart .box > rect { fill: #1c2138; stroke: #56608c; stroke-width: 1.2; }
.statechart .is-choice > rect { fill: #161a2d; }
.statechart .is-question > rect { fill: #13293f; stroke: #4d9fdb; }
.statechart .is-call > rect { fill: #2a2148; stroke: #8f76dd; }
.statechart .is-hub > rect { fill: #181730; stroke: #6a5aa8; }
.statechart .is-final > rect { stroke: #c5cae3; stroke-width: 3; }
.statechart .is-any > rect { fill: #0e1120; stroke-dasharray: 2 4; }
.statechart .is-group > rect, .statechart .is-parallel > rect { fill: #ffffff; fill-opacity: 0.025; stroke: #3a4266; }
.statechart .is-parallel > .is-group > rect { stroke-dasharray: 7 5; }
.statechart .curve { fill: none; stroke: #7f89b5; stroke-width: 1.3; }
.statechart .tip, .statechart .start { fill: #aab2d8; }
.statechart .label { text-anchor: middle; }
.statechart .label > rect { fill: #20243b; }
.statechart .guard { fill: #f2a7c3; }
.statechart .action { fill: #84d9b1; }
.statechart .question { fill: #8fcbf7; }
.statechart .actor, .statechart .hook { fill: #c3b1ff; }
.statechart .hint { fill: #9ba4c9; }
.statechart .visited > rect { stroke: #c9a24d; }
.statechart .active > rect { stroke: #ffcf5c; stroke-width: 2.5; }
.statechart .active:not(.is-group, .is-parallel, .is-hub) > rect { fill: #4a3a12; }
.statechart .active > .title { fill: #ffe19a; }
`;
