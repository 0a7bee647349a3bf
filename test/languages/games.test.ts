import { describe, expect, test } from 'vitest';
import { catalogue, createGame, describeAnswer, describeEntry, describePlayer } from 'werewolves-engine';
import { randomPlayer } from 'werewolves-engine/testing';
import { SHIPPED } from '../support/languages.js';
import { randomTable } from '../support/random-table.js';
import { matching } from './strings.js';

const GAMES = 40;

/** How a sentence looks that has lost a name. */
const GAPS = {
  en: /^[^\p{Lu}]|\s\s| [.,:?!]|[.?!] [^\p{Lu}]| ’|[^s]’[\s.,]|[^.?!]$/u,
  de: /^[^\p{Lu}„]|\s\s| [.,:?!]|[.?!] [^\p{Lu}„]|„“|[^.?!“]$/u,
  es: /^[^\p{Lu}¿¡«]|\s\s| [.,:?!]|[.?!] [^\p{Lu}¿¡«]|«»|[^.?!»]$/u,
  nl: /^[^\p{Lu}]|\s\s| [.,:?!]|[.?!] [^\p{Lu}]| ’(?![st] )|[^.?!]$/u,
  zh: /^[，。、：]|\s\s|[，。、：][，。、：]|“”|（）|[^。？！”）]$/u,
};

/** Everything that one seeded game gives a person to read. Ids differ from names, so that a stray one shows. */
function textsOf(seed, locale) {
  const { setup, seats } = randomTable(seed);
  const idOf = (name) => `player_${name}`;
  const players = setup.players.map((name) => ({ id: idOf(name), name }));
  const game = createGame({ ...setup, players, locale });
  const pick = randomPlayer(
    seed,
    seats.map(([name, card]) => [idOf(name), card]),
  );
  const prompts = [game.prompt];
  while (game.prompt.phase !== 'over') {
    if (seed % 5 === 0 && prompts.length === seed) game.remove(players[0].id);
    const result = game.answer(pick(game));
    if (!result.ok) throw result.error;
    prompts.push(game.prompt);
  }
  const story = game.log.map((entry) => describeEntry(entry, game));
  const sentences = [...prompts.flatMap(({ say, note }) => [say, note].filter(Boolean)), ...story];
  const labels = prompts.flatMap(({ options = [] }) => options.map(({ label }) => label));
  const summaries = [
    ...game.history.flatMap((entry) => Object.values(describeAnswer(entry, game))),
    ...game.view().players.flatMap((player) => describePlayer(player, game)),
  ];
  const questions = game.history.map((entry) => describeAnswer(entry, game).question);
  return { prompts, story, sentences, labels, questions, summaries };
}

const played = new Map();
function gamesIn(locale) {
  if (!played.has(locale))
    played.set(
      locale,
      Array.from({ length: GAMES }, (_, seed) => textsOf(seed, locale)),
    );
  return played.get(locale);
}
const all = (locale, part) => gamesIn(locale).flatMap((texts) => texts[part]);

describe.each(SHIPPED)('In random games in %s', (locale) => {
  test('every prompt has something to say or to note', () => {
    expect(all(locale, 'prompts').filter(({ say, note }) => !say && !note)).toEqual([]);
  });

  test('no text shows a missing value or a raw id', () => {
    const { cards, events, titles, labels } = catalogue(locale);
    const statuses = Object.keys(labels).map((key) => key.slice(key.indexOf('.') + 1));
    const ids = [...[...cards, ...events, ...titles].map(({ id }) => id), ...statuses];
    const hyphenated = ids.filter((id) => id.includes('-')).join('|');
    const texts = [...all(locale, 'sentences'), ...all(locale, 'labels'), ...all(locale, 'questions')];
    expect(
      matching(texts, new RegExp(`undefined|null|NaN|\\[object|player_|[a-z]\\.[a-z]|${hyphenated}`)),
    ).toEqual([]);
    expect(all(locale, 'labels').filter((label) => !/^[\p{Lu}\p{Script=Han}]/u.test(label))).toEqual([]);
  });

  test('no entry of the history is named by an id, not even a confirmation', () => {
    expect(matching(all(locale, 'questions'), /(^|[(（])\p{Ll}/u)).toEqual([]);
  });

  test('no text has a gap where a name should be', () => {
    expect(matching(all(locale, 'sentences'), GAPS[locale] ?? GAPS.en)).toEqual([]);
  });

  test('every log entry is told in a sentence of its own, not in the fallback for unknown cards', () => {
    expect(matching(all(locale, 'story'), /·|is now marked|reçoit la marque/)).toEqual([]);
  });
});

test.each(SHIPPED.filter((locale) => locale !== 'en'))('The same games in %s have no English', (locale) => {
  const inEnglish = new Set(all('en', 'sentences'));
  expect(all(locale, 'sentences').filter((sentence) => inEnglish.has(sentence))).toEqual([]);
  expect(matching(all(locale, 'sentences'), /\b(the|and|you|your|who|whom|with)\b/i)).toEqual([]);
});

test('In Chinese, only the players’ names are in Latin letters', () => {
  const names = new RegExp(
    [...new Set(Array.from({ length: GAMES }, (_, seed) => randomTable(seed).setup.players).flat())]
      .toSorted((a, b) => b.length - a.length)
      .join('|'),
    'g',
  );
  const rest = [...all('zh', 'sentences'), ...all('zh', 'labels')].map((text) => text.replaceAll(names, ''));
  expect(matching(rest, /[a-z]{2}/i)).toEqual([]);
});

test('Chinese has its own brackets and commas, and no space after a full stop', () => {
  expect(matching([...all('zh', 'sentences'), ...all('zh', 'summaries')], /[(),]|[。！？] /)).toEqual([]);
});
