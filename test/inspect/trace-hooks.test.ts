import { expect, test } from 'vitest';
import { createGame } from 'werewolves-engine';
import { traceHooks } from 'werewolves-engine/inspect';
import { randomPlayer } from 'werewolves-engine/testing';
import { randomTable } from '../support/random-table.js';

const known = {
  Ann: 'simple-werewolf',
  Bo: 'witch',
  Cy: 'hunter',
  Di: 'simple-villager',
  Ed: 'simple-villager',
};

function traced() {
  const game = createGame({ players: Object.keys(known), deck: Object.values(known), known });
  const trace = traceHooks(game);
  const goTo = (id) => {
    while (game.prompt.id !== id) expect(game.answer(game.prompt.kind === 'confirm' || []).ok).toBe(true);
  };
  const answerAt = (id, value) => {
    goTo(id);
    expect(game.answer(value).ok).toBe(true);
  };
  return { trace, goTo, answerAt };
}

test('a call has its hook, its listener, the states that it went through and what it logged', () => {
  const { trace, goTo, answerAt } = traced();
  answerAt('werewolves.attack', ['Cy']);
  goTo('witch.poison');
  expect(trace.calls().at(-1)).toMatchObject({
    turn: 1,
    phase: 'night',
    caller: 'night',
    hook: 'night',
    listener: 'witch',
    states: ['wake', 'whoAnswers', 'mayHeal', 'heal', 'mayPoison', 'poison'].map((name) => `night.${name}`),
    entries: [{ action: 'witch.heal', targets: [] }],
    done: false,
  });

  answerAt('hunter.shoot', ['Ann']);
  const shot = trace.calls().find(({ listener }) => listener === 'hunter');
  expect(shot).toMatchObject({ phase: 'dawn', caller: 'chain', hook: 'death', done: true });
  expect(shot.entries).toContainEqual(expect.objectContaining({ type: 'player-died', player: 'Ann' }));
});

test('after an undo, the trace is what it was at that prompt', () => {
  for (const seed of [1, 2, 3]) {
    const game = createGame(randomTable(seed).setup, { now: () => 0 });
    const trace = traceHooks(game);
    const pick = randomPlayer(seed);
    const earlier = [];
    while (game.prompt.phase !== 'over' && earlier.length < 70) {
      earlier.push(trace.calls());
      game.answer(pick(game));
    }
    expect(trace.calls().length).toBeGreaterThan(3);
    while (game.undo(7).ok) expect(trace.calls()).toEqual(earlier[game.history.length]);
  }
});

test('a stopped trace records no more', () => {
  const { trace, goTo } = traced();
  trace.stop();
  goTo('werewolves.attack');
  expect(trace.calls()).toEqual([]);
});
