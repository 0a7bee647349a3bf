import { describe, expect, test } from 'vitest';
import {
  createEngine,
  defineRole,
  gameMachine,
  listeners,
  machines,
  pickPlayers,
  restoreGame,
  saveOf,
} from 'werewolves-engine';
import { createActor } from 'xstate';
import { playTo, SEATS, SETUP, standing, viaJson } from '../support/moderate.js';

describe('the embedded machine', () => {
  const start = (input) => createActor(gameMachine, { input }).start();
  const answerUntil = (actor, state) => {
    while (!actor.getSnapshot().matches(state)) {
      const { id, kind, candidates, min } = actor.getSnapshot().context.prompt;
      actor.send({
        type: 'ANSWER',
        value: kind === 'confirm' || candidates.slice(0, id === 'vote' ? 1 : min),
      });
    }
    return actor.getSnapshot().context.prompt.phase;
  };

  test('goes through its states, and back out of over', () => {
    const actor = start({ ...SETUP, known: SEATS });
    const states = ['setup', { playing: 'night' }, { playing: 'dawn' }, { playing: 'day' }, 'over'];
    expect(states.map((state) => answerUntil(actor, state))).toEqual([
      'setup',
      'night',
      'dawn',
      'day',
      'over',
    ]);
    actor.send({ type: 'ANSWER', value: true });
    expect(actor.getSnapshot()).toMatchObject({
      status: 'active',
      context: { error: { code: 'game-over' } },
    });
    actor.send({ type: 'UNDO' });
    expect(actor.getSnapshot()).toMatchObject({ value: { playing: 'day' }, context: { error: null } });
  });

  test('starts from a save, which restoreGame opens too', () => {
    const actor = start({ ...SETUP, known: SEATS });
    answerUntil(actor, { playing: 'day' });
    const save = viaJson(saveOf(actor.getSnapshot()));
    const { prompt, log } = actor.getSnapshot().context;
    expect(start(save).getSnapshot().context).toMatchObject({ prompt, log });
    expect(restoreGame(save).prompt).toEqual(prompt);
  });

  test.each([
    [{ players: [] }, 'invalid-setup'],
    [undefined, 'invalid-setup'],
    [{ version: 99 }, 'invalid-save'],
  ])('fails on the input %j', (input, code) => {
    expect(start(input).getSnapshot()).toMatchObject({
      value: 'failed',
      context: { error: { code }, prompt: null },
    });
  });

  test('takes answers that a subscriber sends, in order', () => {
    const actor = createActor(gameMachine, { input: { ...SETUP, known: SEATS } });
    actor.subscribe(({ context: { prompt } }) => {
      if (prompt?.kind === 'confirm') actor.send({ type: 'ANSWER', value: true, seq: prompt.seq });
    });
    expect(actor.start().getSnapshot().context.prompt.id).toBe('werewolves.attack');
  });

  test('runs each phase and each role as an actor', () => {
    const game = playTo(restoreGame(saveOf(start(SETUP).getSnapshot())), 'witch.poison');
    const night = game.actor.getSnapshot().children.night.getSnapshot();
    expect(night.value).toEqual({ calls: 'witch' });
    expect(Object.keys(night.children)).toEqual(['witch']);
    expect(night.children.witch.getSnapshot().value).toEqual({ night: 'poison' });
    expect(night.children.witch.logic).toBe(machines.witch);
  });
});

describe('a listener that throws', () => {
  const seats = SEATS.with(6, ['Gus', 'gremlin']);
  const lines = {
    'gremlin.wake': { say: 'Wake.' },
    'gremlin.sleep': { say: 'Sleep.' },
    'gremlin.pick': { note: 'Whom?' },
  };

  function gremlinGame(partsWith) {
    const trap = { armed: false, once: true };
    const spring = (result) => () => {
      if (!trap.armed) return result;
      trap.armed = !trap.once;
      throw new Error('a spanner in the works');
    };
    const gremlin = defineRole({
      card: 'gremlin',
      questions: { 'gremlin.pick': pickPlayers({ min: 0, max: 1 }) },
      night: { steps: ['gremlin.pick'] },
      text: { en: { name: 'Gremlin', description: 'Breaks.', lines } },
      ...partsWith(spring),
    });
    const game = createEngine([...listeners, gremlin]).createGame({
      ...SETUP,
      deck: seats.map(([, card]) => card),
      known: seats,
    });
    return { game, trap };
  }
  const inOutcome = (spring) => ({
    questions: { 'gremlin.pick': pickPlayers({ min: 0, max: 1, outcome: spring([]) }) },
  });

  test.each([
    ['the outcome of its question', 'gremlin.pick', [], inOutcome],
    [
      'its list of candidates',
      'gremlin.wake',
      true,
      (spring) => ({
        questions: {
          'gremlin.pick': pickPlayers({
            min: 0,
            max: 1,
            except: [{ code: 'invalid-target', who: spring([]) }],
          }),
        },
      }),
    ],
    [
      'its guard in a hub',
      'witch.sleep',
      true,
      (spring) => ({ night: { nights: spring(true), steps: ['gremlin.pick'] } }),
    ],
    [
      'a capability, in the next phase',
      'gremlin.sleep',
      true,
      (spring) => ({ can: { threats: spring([]) } }),
    ],
    [
      'its first state',
      'gremlin.sleep',
      true,
      (spring) => ({ effects: { act: spring([]) }, on: { dawn: { when: () => true, steps: ['act'] } } }),
    ],
  ])('in %s leaves the game where it was', (_, id, value, parts) => {
    const { game, trap } = gremlinGame(parts);
    const before = standing(playTo(game, id, seats));
    const { prompt } = game;
    trap.armed = true;
    expect(game.answer(value).error).toMatchObject({
      type: 'internal',
      code: 'internal-error',
      message: expect.stringContaining('spanner'),
    });
    expect(standing(game)).toBe(before);
    expect(game.prompt).toBe(prompt);
    expect(game.answer(value).ok).toBe(true);
  });

  test('again while the game goes back stops it cleanly, and its last prompt can still be saved', () => {
    const { game, trap } = gremlinGame((spring) => ({ ...inOutcome(spring), can: { threats: spring([]) } }));
    const save = playTo(game, 'gremlin.sleep', seats).save();
    Object.assign(trap, { armed: true, once: false });
    expect(game.answer(true).error.code).toBe('internal-error');
    expect(game.actor.getSnapshot().value).toBe('failed');
    expect(game.answer(true).error.code).toBe('internal-error');
    expect(game.save()).toEqual(save);
  });
});
