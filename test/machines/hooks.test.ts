import { describe, expect, test } from 'vitest';
import { callVote, createEngine, defineListener, kill, listeners, living } from 'werewolves-engine';
import { ATTACK, onDayTwo, sitDown, WOLF } from '../support/table.js';

const listening = (id, fields) =>
  defineListener({ id, inPlay: () => true, text: { en: { name: id, description: id } }, ...fields });

/** An engine whose first listener notes, at each call of a hook, which deaths are in hand. */
function watching(hook) {
  const calls = [];
  const watcher = listening('watcher', {
    effects: { look: ({ dead }) => (calls.push(dead.map(({ player }) => player).join(' ')), []) },
    on: { [hook]: { when: () => true, steps: ['look'] } },
  });
  return { calls, engine: createEngine([watcher, ...listeners]) };
}

describe('A listener is called again', () => {
  test.each([
    ['grief', ['Bo', 'Cy']],
    ['death', ['Bo', 'Cy']],
    ['aftermath', ['Bo Cy']],
    ['succession', ['Bo Cy']],
  ])('at %s, as far as a Hunter’s shot calls for it', (hook, expected) => {
    const { calls, engine } = watching(hook);
    sitDown({ Ann: WOLF, Bo: 'hunter' }, { engine }).night({ [ATTACK]: 'Bo', 'hunter.shoot': 'Cy' });
    expect(calls).toEqual(expected);
  });

  test.each([
    ['aftermath', ['Bo', 'Cy']],
    ['succession', ['Bo Cy']],
  ])('at %s, as far as a death in the aftermath calls for it', (hook, expected) => {
    const { calls, engine } = watching(hook);
    sitDown({ Ann: WOLF, Bo: 'elder', Cy: 'village-idiot' }, { engine, rules: { idiotDiesWithElder: true } })
      .night()
      .day({ vote: 'Cy' })
      .night()
      .day({ vote: 'Bo' });
    expect(calls).toEqual(expected);
  });

  test.each([
    ['voteEntered', ['', '']],
    ['voteConcluded', ['Cy', 'Di']],
  ])('at %s, in a further vote', (hook, expected) => {
    const { calls, engine } = watching(hook);
    sitDown({ Ann: WOLF, Bo: 'stuttering-judge' }, { engine })
      .night()
      .day({ vote: 'Cy', 'stuttering-judge.signal': 'yes', 'vote#2': 'Di' });
    expect(calls).toEqual(expected);
  });
});

test('A further vote after Great Distrust is a plain one', () => {
  const impatient = listening('impatient', {
    effects: { call: () => [callVote()] },
    on: { afterDebate: { when: ({ game }) => game.turn === 2, steps: ['call'] } },
  });
  const table = onDayTwo(
    { Ann: WOLF },
    { engine: createEngine([...listeners, impatient]), events: ['great-distrust'] },
  ).day({ 'event.draw': 'great-distrust', vote: 'Cy' });
  expect([table.asked('great-distrust.friendless').length, table.deaths().Cy]).toEqual([1, 'vote']);
});

test('A cause and a side that have no line of their own get the general one', () => {
  const plague = listening('plague', {
    effects: { spread: ({ game }) => kill(game, living(game).slice(-1), 'plague') },
    on: { death: { when: ({ game }) => game.deaths.length === 1, steps: ['spread'] } },
    can: { victory: (game) => (game.deaths.length === 2 ? { side: 'rats', players: ['Di'] } : undefined) },
    text: { en: { name: 'Plague', description: 'Spreads.', labels: { 'side.rats': 'the rats' } } },
  });
  const table = sitDown({ Ann: WOLF }, { engine: createEngine([...listeners, plague]) });
  table.night({ [ATTACK]: 'Bo' });
  expect([table.asked('deaths.announce')[1].say, table.game.prompt.say]).toEqual([
    'Fate shows no mercy: Hal is dead.',
    'The tale is told. Victory goes to the rats: Di.',
  ]);
});

test('The chain of deaths runs as a child called chain', () => {
  const table = sitDown({ Ann: WOLF });
  table.until('deaths.announce', { [ATTACK]: 'Bo' });
  expect(Object.keys(table.game.actor.getSnapshot().children.dawn.getSnapshot().children)).toEqual(['chain']);
});
