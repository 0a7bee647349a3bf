import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { catalogue, listeners } from 'werewolves-engine';

const page = readFileSync(new URL('../docs/rules.md', import.meta.url), 'utf8');
const { cards, events, titles, houseRules, labels } = catalogue();

const ids = (items) => items.map(({ id }) => id);
const missing = (names) => names.filter((name) => !page.includes(`\`${name}\``));
const rows = page.split('\n').map((line) =>
  line
    .split('|')
    .slice(1)
    .map((cell) => cell.trim()),
);
const rowOf = (id, within = rows) => within.find(([first = '']) => first.includes(`\`${id}\``));

const lines = listeners.flatMap(({ text }) => Object.entries(text.en.lines ?? {}));
const prompts = listeners.flatMap(({ questions }) => questions);

test('The rules page has a row for every card and event, and names every title, side and cause', () => {
  expect(ids([...cards, ...events]).filter((id) => !rowOf(id))).toEqual([]);
  const labelled = Object.keys(labels).flatMap((key) => /^(?:side|cause)\.(.+)/.exec(key)?.[1] ?? []);
  expect(missing([...ids(titles), ...labelled])).toEqual([]);
});

test('It names every question', () => {
  // An answer leaves a sentence in the story. These leave one too, but are only confirmed.
  const confirmed = ['devoted-servant.trade', 'executioner.look', 'miracle.return', 'village-idiot.pardon'];
  const questions = lines.flatMap(([id, { story }]) =>
    story && prompts.includes(id) && !confirmed.includes(id) ? id : [],
  );
  expect(questions).toContain('eclipse.offenders');
  expect(missing([...questions, 'vote', 'identify', 'reveal'])).toEqual([]);
});

test('It names no question that the engine lacks', () => {
  const named = [...page.matchAll(/`([a-z-]+\.[a-z-]+)`/g)].map(([, id]) => id);
  expect(named.filter((id) => !prompts.includes(id))).toEqual(['game.tally']);
});

test.each(houseRules)('It gives the default and the range of $id', ({ id, default: fallback, values }) => {
  const [, stated, others] = rowOf(id, rows.slice(rows.findIndex(([first]) => first === 'Rule')));
  expect(stated).toBe(`\`${fallback}\``);
  const all = values.map(({ value }) => value);
  const listed =
    typeof fallback === 'number'
      ? [`${all[0]}\` to \`${all.at(-1)}`]
      : all.filter((value) => value !== fallback);
  for (const value of listed) expect(others).toContain(`\`${value}\``);
});

test('It marks the cards that can be borrowed, and those whose power can be lost', () => {
  const marked = (sign) => ids(cards).filter((id) => rowOf(id)[0].includes(sign));
  const having = (trait) => ids(listeners.filter(({ card }) => card?.[trait]));
  expect([marked('†'), marked('‡')]).toEqual([having('borrowable'), having('villagePower')]);
});
