import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseScripts, runScript } from 'werewolves-engine/testing';

// As `werewolves paths` first wrote them. Never rewrite the files: every later release must pass them.
const scripts = ['details', 'leaving'].flatMap((sample) =>
  parseScripts(readFileSync(`test/saves/scripts-with-${sample}.jsonl`, 'utf8')),
);

test.each(scripts)('$title', (script) => {
  expect([false, true].flatMap((known) => runScript(script, { known }).failures)).toEqual([]);
});

const seats = Object.entries({ Ann: 'werewolf', Bo: 'witch', Cy: 'villager', Di: 'villager' });
const failuresOf = (details) => runScript({ seats, phases: [{ night: {}, details }] }).failures;

test('a detail that differs, or that is misspelt, fails the script', () => {
  expect(failuresOf({ excluded: { 'witch.poison': ['Bo: target-is-self'] } })).toEqual([]);
  expect(failuresOf({ actors: { 'witch.poison': ['Cy'] } })).toEqual([
    'Night 1: actors.witch.poison: expected Cy, got Bo.',
  ]);
  expect(failuresOf({ actor: {} })).toEqual(['A script has no field "phases.0.details.actor".']);
});

test('a script pins which line is said or noted, and whom it names, in any language', () => {
  const night = { 'werewolves.attack': ['Cy'] };
  const details = {
    spoken: { 'deaths.announce': ['line death.night', 'Cy'], 'deaths.cards': ['simple-villager', 'Cy'] },
    noted: { 'witch.wake': ['line call.awake'], 'witch.heal': ['Cy'] },
  };
  for (const locale of ['en', 'fr'])
    expect(runScript({ seats, locale, phases: [{ night, details }] }, { known: true }).failures).toEqual([]);
  expect(failuresOf({ noted: { 'witch.wake': ['line call.fake'] } })).toEqual([
    'Night 1: noted.witch.wake: expected line call.fake, got line call.unknown.',
  ]);
});

test('details that hold only while cards are unknown are skipped once the engine is told them', () => {
  const failures = (cardQuestions, known) =>
    runScript({ seats, phases: [{ night: {}, detailsIfUnknown: { table: { cardQuestions } } }] }, { known })
      .failures;
  expect(failures(['identify simple-werewolf', 'identify witch'], false)).toEqual([]);
  expect(failures(['identify witch'], false)).toEqual([
    'Night 1: table.cardQuestions: expected identify witch, got identify simple-werewolf, identify witch.',
  ]);
  expect(failures(['identify witch'], true)).toEqual([]);
});

test('a script pins where a secret question may follow, and how a ballot of its own is counted', () => {
  const first = { night: { 'werewolves.attack': ['Cy'] } };
  const day = {
    day: { 'event.draw': ['punishment'], 'punishment.target': ['Bo'], 'punishment.vouched': ['yes'] },
    details: { counts: { 'punishment.vouched': ['no no → no', 'yes no → no', 'yes yes → yes'] } },
  };
  const phases = [first, { day: {} }, { night: {} }, day];
  expect(runScript({ seats, events: ['punishment'], phases }).failures).toEqual([]);
  expect(failuresOf({ table: { mayLeadToSecret: ['witch.wake'] } })).toEqual([
    'Night 1: table.mayLeadToSecret: expected witch.wake, got simple-werewolf.wake, witch.wake.',
  ]);
});

test.each([
  [{ table: { loged: [] } }, 'Night 1: A script has no field "table.loged".'],
  [{ marks: { Zed: [] } }, 'Night 1: No player is called "Zed".'],
  [{ actors: { 'witch.poisson': [] } }, 'Night 1: "actors.witch.poisson" is about a prompt that never came.'],
  [{ table: { logged: 'x' } }, 'The script needs a list in brackets, at phases.0.details.table.logged.'],
  [{ table: 'x' }, 'The script is malformed, at phases.0.details.table.'],
])('the details %j fail, and say why', (details, failure) => {
  expect(failuresOf(details)).toEqual([failure]);
});
