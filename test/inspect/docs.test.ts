import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { chartToSvg } from 'werewolves-engine/inspect';
import { shipped } from './sample-machines.js';

const REDRAW = 'Redraw the charts with: npx vitest run test/inspect/docs --update';
const shown = Array.from(
  readFileSync('docs/charts.md', 'utf8').matchAll(/\(charts\/([\w-]+)\.svg\)/g),
  ([, id]) => id,
);

test.each(shown)('the chart of %s in the docs is the machine’s own', async (id) => {
  const svg = await chartToSvg(new Map(shipped).get(id));
  await expect(svg, REDRAW).toMatchFileSnapshot(`../../docs/charts/${id}.svg`);
});

test('the docs show every chart in their folder', () => {
  expect(new Set(readdirSync('docs/charts'))).toEqual(new Set(shown.map((id) => `${id}.svg`)));
});
