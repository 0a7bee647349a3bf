import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  describeMafiaEvent,
  describePostMortem,
  GameError,
  postMortem,
  readRecording,
} from 'werewolves-engine/mafia';
import { jsonLines, silent, table } from './support.js';

// Written by `werewolves mafia --out`. Every later release must open it, so it is never written again.
const kept = readFileSync('test/saves/mafia-v1.jsonl', 'utf8');
const lines = kept.trimEnd().split('\n');
const events = lines.map((line) => JSON.parse(line));

const edited = (index, change) => jsonLines(events.with(index, { ...events[index], ...change }));

function everyWordOf(recording, locale) {
  const review = describePostMortem(postMortem(recording.events), locale).flatMap((section) => section.lines);
  return [...recording.events.map((event) => describeMafiaEvent(event, recording, locale)), ...review];
}

test('a recording of format 1 opens whole', () => {
  expect(readRecording(kept)).toEqual({
    id: events[0].gameId,
    players: events[0].players,
    events,
    complete: true,
  });
  expect(new Set(events.map(({ type }) => type)).size).toBe(15);
});

test('a BOM, CRLF, blank lines and a missing last newline change nothing', () => {
  expect(readRecording(`\uFEFF${lines.join(' \r\n\r\n')}`)).toEqual(readRecording(kept));
});

test('the events of any audience can be read back, and put into words in each language', async () => {
  const t = table({ play: ({ id }) => (id === 'p2' ? silent : {}) });
  await t.runUntil('END');
  for (const audience of ['observer', 'public', ...t.ids('mafia'), ...t.ids('sheriff')]) {
    const recording = readRecording(jsonLines(t.game.events(audience)));
    expect(recording.events).toEqual(t.game.events(audience));
    for (const locale of ['en', 'fr'])
      expect(everyWordOf(recording, locale).join()).not.toMatch(/undefined|null|\bp\d/);
  }
});

test.each(
  [
    ['', 'not a recording of Mafia'],
    ['{"version":1,"log":[]}', 'not a recording of Mafia'],
    [lines[0].slice(0, -1), 'not a whole GAME_STARTED'],
    [
      `{"type":"GAME_STARTED","version":2}\nanything`,
      'format version 2, and this release reads up to version 1',
    ],
    [lines.with(2, lines[2].slice(0, 20)).join('\n'), 'line 3 is not JSON'],
    [`${lines[0]}\nhello`, 'line 2 is not JSON'],
    [lines.toSpliced(2, 1).join('\n'), 'line 3 holds event 4, where event 3 belongs'],
    [edited(2, { type: 'constructor' }), 'on line 3, "type" is missing or wrong'],
    [edited(3, { targetId: 'p99' }), 'on line 4, "targetId" is missing or wrong'],
    [edited(0, { players: [] }), 'on line 1, "players"'],
    [kept + kept, `goes on after the end of its game, on line ${lines.length + 1}`],
    [' '.repeat(32 * 2 ** 20 + 1), 'limit of 32 MB'],
  ].map(([text, message]) => ({ text: () => text, message })),
)('refusal: $message', ({ text, message }) => {
  expect(() => readRecording(text())).toThrow(
    expect.objectContaining({ code: 'invalid-save', message: expect.stringContaining(message) }),
  );
});

describe('fuzzing', () => {
  const runs = { seed: 1, numRuns: 300 };

  test('cut off anywhere after its first line, it is shown as far as it goes', () => {
    const cuts = fc.integer({ min: lines[0].length, max: kept.length - 2 });
    const holds = (length) => {
      const recording = readRecording(kept.slice(0, length));
      const whole = kept.slice(0, length + 1).split('\n').length - 1;
      expect([recording.events.length, recording.complete]).toEqual([whole, false]);
      expect(everyWordOf(recording, 'en')).toContain('The recording is cut off before the end of the game.');
    };
    fc.assert(fc.property(cuts, holds), { ...runs, numRuns: 100 });
  });

  /** Sets the value at the end of a walk down an event's fields. */
  function damaged(value, [step, ...rest], junk) {
    if (step === undefined || typeof value !== 'object' || value === null) return junk;
    const key = Object.keys(value)[step % Object.keys(value).length];
    return Object.assign(structuredClone(value), { [key]: damaged(value[key], rest, junk) });
  }

  test('however it is damaged, it is refused with a GameError or shown whole', () => {
    const junk = fc.oneof(
      fc.jsonValue(),
      fc.constantFrom(undefined, null, 'p1', 'mafia', 'END', '__proto__', 0, 1e308),
    );
    const line = fc.nat(events.length - 1);
    const texts = fc.oneof(
      fc
        .tuple(line, fc.array(fc.nat(9), { maxLength: 3 }), junk)
        .map(([index, walk, value]) => jsonLines(events.with(index, damaged(events[index], walk, value)))),
      fc.tuple(line, line).map(([index, other]) => edited(index, { ...events[other], seq: index + 1 })),
      fc
        .tuple(fc.nat(kept.length), fc.nat(30), fc.string({ unit: 'binary' }))
        .map(([at, length, noise]) => kept.slice(0, at) + noise + kept.slice(at + length)),
      fc.anything(),
    );
    const outcomes = { shown: 0, refused: 0 };
    const holds = (text) => {
      let recording;
      try {
        recording = readRecording(text);
      } catch (error) {
        outcomes.refused += 1;
        return error instanceof GameError && error.code === 'invalid-save';
      }
      outcomes.shown += 1;
      return everyWordOf(recording, 'fr').every((words) => typeof words === 'string');
    };
    fc.assert(fc.property(texts, holds), runs);
    expect(Math.min(outcomes.shown, outcomes.refused)).toBeGreaterThan(30);
  });
});
