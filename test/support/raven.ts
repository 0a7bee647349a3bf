import { readFileSync } from 'node:fs';

const page = readFileSync(new URL('../../docs/adding-a-card.md', import.meta.url), 'utf8');

/** The module that the docs walk through. It exports an engine with the Raven. */
export const ravenSource = /```js\n(.*?)\n```/s.exec(page)[1];
