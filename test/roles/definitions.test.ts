import { describe, expect, test } from 'vitest';
import {
  createEngine,
  defineEvent,
  defineRole,
  extend,
  listeners,
  pickPlayers,
  tell,
} from 'werewolves-engine';
import { ATTACK, sitDown, WOLF } from '../support/table.js';

const cardOf = (id) => listeners.find((listener) => listener.id === id);
const say = { say: 'So.' };
const words = (lines) => ({ name: 'Owl', description: 'Hoots.', lines });
const CALL = { 'owl.wake': say, 'owl.sleep': say };
const owl = (text) =>
  defineRole({
    card: 'owl',
    questions: { 'owl.watch': pickPlayers({ min: 0, max: 1 }) },
    night: { steps: ['owl.watch'] },
    text,
  });

describe('A definition is refused', () => {
  const quiet = words({ ...CALL, 'owl.watch': { note: 'Whom?' } });

  test('for a night question that any one language reads aloud', () => {
    expect(() => owl({ en: quiet, de: words({ 'owl.watch': say }) })).toThrow('has a "say" for "owl.watch"');
  });

  test('but not for a language that is left empty, or has no lines', () => {
    expect(owl({ en: quiet, de: undefined, nl: words(undefined) }).id).toBe('owl');
  });

  test('for a call with no line to end it', () => {
    const lines = { 'owl.wake': say, 'owl.watch': { note: 'Whom?' } };
    expect(() => owl({ en: words(lines) })).toThrow('has no line "owl.sleep"');
  });

  test.each([
    [{ played: { step: [] }, text: { en: words({ 'fog.played': say }) } }, '"step"'],
    [{ text: { en: words(undefined) } }, 'has no line "fog.played"'],
    [{ text: {} }, 'has no "text.en"'],
  ])('for an event with %j', (fields, message) => {
    expect(() => defineEvent({ event: 'fog', timing: 'at-once', duration: 'instant', ...fields })).toThrow(
      message,
    );
  });
});

test('A question that works out its id, and lists none, adds none to its card', () => {
  const questions = { hoot: tell({ id: () => 'owl.hoot' }) };
  expect(defineRole({ card: 'owl', questions, text: { en: words({}) } }).questions).toEqual([]);
});

describe('An extension', () => {
  test('takes only a listener', () => {
    expect(() => extend({ card: 'seer' }, {})).toThrow('"extend" takes a listener');
  });

  test('replaces a question whole', () => {
    const seer = extend(cardOf('seer'), { questions: { 'seer.look': pickPlayers({ min: 1, max: 1 }) } });
    const table = sitDown({ Ann: WOLF, Bo: 'seer' }, { engine: createEngine([...listeners, seer]) });
    const { news } = table.night({ [ATTACK]: 'Cy' }).game.viewFor('Bo');
    expect(news.map(({ id }) => id)).toEqual(['seer.answer']);
  });

  test('lends its new English lines to French, and leaves other languages to fall back', () => {
    const hooting = extend(
      owl({
        en: words({ ...CALL, 'owl.watch': {} }),
        de: words(CALL),
        fr: words({ ...CALL, 'owl.watch': {} }),
      }),
      {
        text: { en: { lines: { 'owl.hoot': say } } },
      },
    );
    expect(['fr', 'de'].map((locale) => hooting.text[locale].lines['owl.hoot'])).toEqual([say, undefined]);
  });

  test('that brings a power keeps a card’s own wish to be introduced', () => {
    const plain = extend(defineRole({ card: 'owl', introduced: true, text: { en: words({}) } }), {
      can: { voteWeight: () => 1 },
    });
    expect(plain.hooks).toHaveProperty('introductions');
  });
});
