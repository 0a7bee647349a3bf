import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runScript } from 'werewolves-engine/testing';

const seats = Object.entries({
  Ann: 'simple-werewolf',
  Bo: 'seer',
  Cy: 'hunter',
  Di: 'simple-villager',
  Ed: 'simple-villager',
});
const night = {
  night: { 'werewolves.attack': ['Di'], 'seer.look': ['Ann'] },
  deaths: { Di: 'werewolf-attack' },
  told: { 'seer.answer': 'simple-werewolf', 'bear-tamer.growl': false },
  offered: { 'seer.look': ['Ed', 'Di', 'Cy', 'Ann'], 'hunter.shoot': [] },
};
const day = {
  day: { 'sheriff.elect': ['Bo'], vote: ['Ann'] },
  deaths: { Ann: 'vote' },
  weights: { Bo: 2, Di: 0 },
};
const right = { title: 'The Seer is right', seats, phases: [night, day], winner: 'villagers' };

const withNight = (change) => ({ ...right, phases: [{ ...night, ...change }, day] });
const withAnswers = (change) => withNight({ night: { ...night.night, ...change } });
const withDay = (change) => ({ ...right, phases: [night, { ...day, ...change }] });

test('a right script passes, and gives its game', () => {
  const { ok, failures, game } = runScript(right);
  expect([ok, failures, game.prompt.phase]).toEqual([true, [], 'over']);
});

test('play stops after the last phase', () => {
  const { ok, game } = runScript({ seats, phases: [night], winner: null });
  expect([ok, game.prompt.turn, game.prompt.phase]).toEqual([true, 1, 'day']);
});

test('the engine gets only the deck, unless it is told the cards', () => {
  const asksForCards = (options) =>
    runScript(right, options).game.history.some(({ id }) => id === 'identify');
  expect([asksForCards({}), asksForCards({ known: true })]).toEqual([true, false]);
});

test('a yes-or-no question that is left out gets no', () => {
  const { game } = runScript({
    seats: seats.with(1, ['Bo', 'stuttering-judge']),
    phases: [{ night: {} }, { day: {} }],
  });
  expect(game.history.find(({ id }) => id === 'stuttering-judge.signal').value).toEqual(['no']);
});

describe('a player who leaves', () => {
  const failuresOf = (leaving, deaths) =>
    runScript({ seats, phases: [night, { leaving, day: {}, deaths }] }).failures;

  test('dies of that, and a Hunter has no shot', () => {
    expect(failuresOf([' cy'], { Cy: 'left' })).toEqual([]);
    expect(failuresOf([], { Cy: 'left' })).toEqual(['Day 1: deaths: expected Cy (left), got nothing.']);
  });

  test.each([
    [['Zed'], 'Day 1: No player is called "Zed".'],
    [['Di'], 'Day 1: leaving: Di is dead.'],
    ['Cy', 'The script needs a list in brackets, at phases.1.leaving.'],
  ])('can’t be %j', (leaving, failure) => {
    expect(failuresOf(leaving, {})).toEqual([failure]);
  });
});

test('names are read as people type them, and may be any word', () => {
  const names = { Ann: '__proto__', Bo: 'No', Di: '007' };
  const renamed = JSON.stringify(right).replace(/Ann|Bo|Di/g, (name) => names[name]);
  expect(runScript(JSON.parse(renamed)).failures).toEqual([]);
  expect(runScript(withAnswers({ 'seer.look': [' ANN '] })).failures).toEqual([]);
});

describe.each([true, false])('with known: %s, a script fails for', (known) => {
  test.each([
    [
      'a death that does not happen',
      withNight({ deaths: { Di: 'werewolf-attack', Ed: 'poison' } }),
      'Night 1: deaths',
    ],
    ['a death that it leaves out', withNight({ deaths: {} }), 'expected nothing, got Di (werewolf-attack)'],
    [
      'a wrong cause',
      withDay({ deaths: { Ann: 'poison' } }),
      'Day 1: deaths: expected Ann (poison), got Ann (vote)',
    ],
    [
      'a wrong result',
      withNight({ told: { 'seer.answer': 'hunter' } }),
      'expected hunter, got simple-werewolf',
    ],
    [
      'a growl that does not come',
      withNight({ told: { 'bear-tamer.growl': true } }),
      'expected true, got false',
    ],
    ['too few candidates', withNight({ offered: { 'seer.look': ['Ann'] } }), 'offered.seer.look'],
    ['a question that must not be asked', withNight({ offered: { 'seer.look': [] } }), 'expected nothing'],
    ['an offer that is never made', withNight({ offered: { 'hunter.shoot': ['Ann'] } }), 'got nothing'],
    ['a wrong weight', withDay({ weights: { Bo: 1 } }), 'weights.Bo: expected 1, got 2'],
    ['a weight where there is no vote', withNight({ weights: { Bo: 1 } }), 'weights.Bo: expected 1, got 0'],
    ['a wrong winner', { ...right, winner: 'werewolves' }, 'expected werewolves, got villagers'],
    ['a game that should go on', { ...right, winner: null }, 'expected nothing, got villagers'],
    ['a game that should be over', { ...right, phases: [night] }, 'expected villagers, got nothing'],
    ['a missing answer', withNight({ night: {} }), '"seer.look" is asked'],
    ['an answer that is refused', withAnswers({ 'seer.look': ['Bo'] }), '"seer.look" is refused'],
    ['an answer that is never asked for', withAnswers({ 'hunter.shoot': ['Ann'] }), 'never asked'],
    ['a second answer that is never asked for', withAnswers({ 'seer.look#2': ['Ann'] }), 'never asked'],
    [
      'a phase that is never reached',
      { ...right, phases: [night, day, night] },
      'Night 2: The game was over',
    ],
    ['phases out of order', { ...right, phases: [day] }, 'Phases alternate'],
    ['a night and a day in one phase', withNight({ day: {} }), 'Phases alternate'],
    ['an unknown question', withAnswers({ 'seer.peek': [] }), 'no question "seer.peek"'],
    ['an unknown question in told', withNight({ told: { growl: false } }), 'no question "growl"'],
    ['an unknown question in offered', withNight({ offered: { shoot: [] } }), 'no question "shoot"'],
    ['an unknown player in an answer', withAnswers({ 'seer.look': ['Zed'] }), 'called "Zed"'],
    ['an unknown player in weights', withDay({ weights: { Zed: 1 } }), 'called "Zed"'],
    ['an unknown card', { ...right, seats: seats.with(1, ['Bo', 'sear']) }, 'no card "sear"'],
    ['an unknown house rule', { ...right, rules: { sherif: false } }, '"sherif"'],
    ['an unknown field', { ...right, winer: null }, 'no field "winer"'],
    ['an unknown field in a phase', withDay({ death: {} }), 'no field "phases.1.death"'],
    [
      'an answer that is no list',
      withAnswers({ 'seer.look': 'Ann' }),
      'a list in brackets, at phases.0.night.seer.look.',
    ],
    ['a cause that is no word', withNight({ deaths: { Ann: {} } }), 'malformed, at phases.0.deaths.Ann.'],
    ['a known card that the seats deny', { ...right, known: { Di: 'hunter' } }, 'give Di different cards'],
    ['not being an object', [right], 'A script is an object'],
    ['a wrong winner, in French', { ...right, locale: 'fr', winner: null }, 'attendu rien'],
  ])('%s', (_, script, message) => {
    const { ok, failures } = runScript(script, { known });
    expect([ok, failures.join('\n')]).toEqual([false, expect.stringContaining(message)]);
  });
});

describe('the reader never throws, and gives a reason for each failure', () => {
  const placesIn = (value, place = []) =>
    typeof value === 'object' && value !== null
      ? [place, ...Object.keys(value).flatMap((key) => placesIn(value[key], [...place, key]))]
      : [place];
  const words = fc.constantFrom(
    'Ann',
    'Bo',
    'seer',
    'thief',
    'vote#2',
    'day',
    'known',
    'rules',
    'locale',
    'spareCards',
    '__proto__',
    'constructor',
    '',
  );
  const value = fc.oneof(words, fc.array(words), fc.anything({ key: words, maxDepth: 2, withBigInt: true }));

  function changed(node, [key, ...rest], change) {
    if (key === undefined) return change(node);
    const inner = changed(node[key], rest, change);
    return Array.isArray(node) ? node.with(Number(key), inner) : { ...node, [key]: inner };
  }

  function check(script) {
    const { ok, failures } = runScript(script);
    expect(ok).toBe(failures.length === 0);
    for (const failure of failures) expect(failure).toMatch(/^(?!.*\[object \w+\]).+/);
  }

  const places = fc.constantFrom(...placesIn(right));
  test.each([
    ['any value', value],
    [
      'a script with one part replaced',
      fc.tuple(places, value).map(([at, next]) => changed(right, at, () => next)),
    ],
    [
      'a script with one field added',
      fc
        .tuple(places, words, value)
        .map(([at, key, next]) => changed(right, at, (old) => ({ ...old, [key]: next }))),
    ],
  ])('for %s', (_, scripts) => {
    fc.assert(fc.property(scripts, check), { seed: 5, numRuns: 400 });
  });
});
