import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createGame, describeEntry, GameError, restoreGame } from 'werewolves-engine';
import { accepted, play, playTo, SEATS, SETUP, ticking, viaJson } from './support/moderate.js';

const knownGame = (more = {}) => createGame({ ...SETUP, known: SEATS, ...more });
const codeOf = (result) => result.error?.code;

describe('a game', () => {
  test('begins and ends with a confirmation', () => {
    const game = createGame(SETUP);
    expect(game.prompt).toMatchObject({ kind: 'confirm', turn: 0, phase: 'setup', actors: [], about: [] });
    playTo(play(game, [['vote', ['Ann']]]), 'game.over');
    expect(game.prompt).toMatchObject({ kind: 'confirm', turn: 1, phase: 'over', result: 'villagers' });
    expect(game.view().winner).toEqual({
      side: 'villagers',
      players: ['Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'],
    });
    expect(game.answer(true).error).toMatchObject({ type: 'invalid-operation', code: 'game-over' });
  });

  test('numbers its log, and times it by the given clock', () => {
    const game = play(createGame(SETUP, { now: ticking() }), [['werewolves.attack', ['Ed']]]);
    expect(game.log.map(({ seq }) => seq)).toEqual(game.log.map((_, place) => place + 1));
    expect(game.log[0]).toMatchObject({ type: 'game-started', at: 1000, secret: false });
    expect(game.log.at(-1)).toMatchObject({
      action: 'werewolves.attack',
      at: game.history.at(-1).at,
      secret: true,
    });
    expect(describeEntry(game.log.at(-1), game)).toBe('The pack goes for Ed.');
  });

  test('can’t be changed through what it hands out, or through what it was given', () => {
    const setup = viaJson(SETUP);
    const game = playTo(createGame(setup), 'werewolves.attack');
    const picks = ['Ed'];
    game.answer(picks);
    picks[0] = 'Flo';
    setup.players[0] = 'Zed';
    expect(game.history.at(-1).value).toEqual(['Ed']);
    expect(game.setup.players[0].name).toBe('Ann');
    for (const part of [
      game.prompt,
      game.log,
      game.log[0].setup.deck,
      game.view().players[0],
      game.history[0],
    ]) {
      expect(() => Object.assign(part, { 0: 'changed' })).toThrow(TypeError);
    }
  });

  test('can be played again from its set-up', () => {
    const game = knownGame({ rules: { tie: 'revote' }, locale: 'fr' });
    game.rename('Bo', 'Bob');
    const rematch = createGame(game.setup);
    expect(rematch.setup).toEqual(game.setup);
    expect(rematch.id).not.toBe(game.id);
    expect(rematch.view().players[1]).toMatchObject({ id: 'Bo', name: 'Bob', card: 'seer' });
  });

  test('takes 200 players, who may all die at once', () => {
    const players = Array.from({ length: 200 }, (_, seat) => `P${seat}`);
    const seats = players.map((name, seat) => [name, seat === 0 ? 'simple-werewolf' : 'simple-villager']);
    const game = createGame({ players, deck: seats.map(([, card]) => card), events: ['great-distrust'] });
    play(
      game,
      [
        ['event.draw', ['great-distrust']],
        ['great-distrust.friendless', players],
      ],
      seats,
    );
    expect(playTo(game, 'game.over', seats).view().winner).toEqual({ side: 'nobody', players: [] });
  });
});

describe('a bad answer', () => {
  test.each([
    [true, 'wrong-answer-kind'],
    ['Ed', 'wrong-answer-kind'],
    [[5], 'wrong-answer-kind'],
    [['Zed', 'Bo', 'Bo'], 'unknown-player'],
    [['__proto__'], 'unknown-player'],
    [[], 'wrong-count'],
    [['Ed', 'Ed'], 'wrong-count'],
    [['Bo', 'Ed'], 'wrong-count'],
    [['Bo'], 'target-is-self'],
  ])('%j to the Seer’s question gives %s', (value, code) => {
    const { error } = playTo(knownGame(), 'seer.look').answer(value);
    expect(error).toBeInstanceOf(GameError);
    expect(error.code).toBe(code);
  });

  test.each([
    [['Ed'], 'wrong-answer-kind'],
    [{}, 'missing-data'],
    [{ Ed: 'hunter', Zed: 'hunter' }, 'unknown-player'],
    [{ Ed: 'dragon' }, 'unknown-card'],
    [{ Ed: 'hunter', Flo: 'simple-villager' }, 'wrong-count'],
    [{ Ed: 'seer' }, 'card-already-known'],
  ])('%j to a reveal gives %s', (value, code) => {
    const game = play(createGame(SETUP), [['seer.look', ['Ed']]]);
    expect(game.prompt).toMatchObject({ id: 'reveal', about: ['Ed'], public: false });
    expect(codeOf(game.answer(value))).toBe(code);
  });

  test('names an option that isn’t offered', () => {
    const game = playTo(knownGame({ events: ['burial'] }), 'event.draw');
    expect(game.answer(['miracle']).error).toMatchObject({
      code: 'unknown-option',
      message: expect.stringContaining('miracle'),
    });
  });

  test('is explained in the game’s language, and as JSON', () => {
    const [english, french] = ['en', 'fr'].map(
      (locale) => playTo(knownGame({ locale }), 'seer.look').answer(['Bo']).error,
    );
    expect(viaJson(english)).toEqual({
      type: 'rule-violation',
      code: 'target-is-self',
      message: 'Bo must pick someone else.',
      context: { playerId: 'Bo' },
    });
    expect(french.message).toContain('Bo');
    expect(french.message).not.toBe(english.message);
  });

  test('is stale after a double tap, an undo or a restore', () => {
    const game = createGame(SETUP);
    const { seq } = game.prompt;
    accepted(game.answer(true, { seq }));
    expect(codeOf(game.answer(true, { seq }))).toBe('stale-answer');
    game.undo();
    expect(codeOf(game.answer('nonsense', { seq }))).toBe('stale-answer');
    const restored = restoreGame(viaJson(game.save()));
    expect(codeOf(restored.answer(true, { seq }))).toBe('stale-answer');
    expect(restored.answer(true, { seq: game.prompt.seq }).prompt.seq).toBeGreaterThan(game.prompt.seq);
  });
});

describe('a subscriber', () => {
  test('is called once for each change, until it stops', () => {
    const game = playTo(knownGame(), 'vote');
    const seen = [];
    const stop = game.subscribe(() => seen.push(game.prompt.seq));
    const results = [
      game.undo(3),
      game.answer(false),
      game.remove('Ed'),
      game.rename('Ed', 'Eddy'),
      game.amend(0, true),
    ];
    stop();
    game.undo();
    expect(seen).toEqual(results.filter(({ ok }) => ok).map(({ prompt }) => prompt.seq));
    expect(seen).toHaveLength(4);
  });

  test('may answer, and gets the result at once', () => {
    const game = knownGame();
    const results = [];
    game.subscribe(() => game.prompt.kind === 'confirm' && results.push(game.answer(true).prompt.id));
    game.answer(true);
    expect(results).toEqual(['simple-werewolf.wake', 'werewolves.attack']);
  });

  test('hears of an event that is sent straight to the actor', async () => {
    const game = knownGame();
    const heard = new Promise((resolve) => game.subscribe(() => resolve(game.prompt.id)));
    game.actor.send({ type: 'ANSWER', value: true });
    expect(await heard).toBe('night.falls');
  });

  test('that throws is reported, and hinders neither the answer nor the other listeners', () => {
    const reported = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => reported.mockRestore());
    const game = knownGame();
    const [error, heard] = [new Error('from the app'), []];
    game.subscribe(() => {
      throw error;
    });
    game.subscribe(() => heard.push(game.prompt.id));
    expect(game.answer(true).prompt.id).toBe('night.falls');
    expect(game.answer(true).prompt.id).toBe('simple-werewolf.wake');
    expect(heard).toEqual(['night.falls', 'simple-werewolf.wake']);
    expect(reported.mock.calls).toEqual([[error], [error]]);
  });
});

describe('counting ballots', () => {
  const seats = SEATS.with(6, ['Gus', 'cupid']);
  const atVote = () => {
    const game = createGame({ ...SETUP, deck: seats.map(([, card]) => card) });
    const answers = [
      ['cupid.link', ['Bo', 'Cy']],
      ['werewolves.attack', ['Flo']],
      ['sheriff.elect', ['Di']],
    ];
    return playTo(play(game, answers, seats), 'vote', seats);
  };

  test('weighs the Sheriff’s vote, and enters nothing', () => {
    const game = atVote();
    const { prompt } = game;
    expect(game.tally({ Di: 'Ann', Bo: 'Ed', Cy: 'Ed', Ed: 'Gus' })).toEqual({
      ok: true,
      totals: { Ann: 2, Ed: 2, Gus: 1 },
      leaders: ['Ann', 'Ed'],
    });
    expect(game.tally({})).toEqual({ ok: true, totals: {}, leaders: [] });
    expect(game.prompt).toBe(prompt);
  });

  test.each([
    [{ Flo: 'Ann' }, 'invalid-voter'],
    [{ Ann: 'Flo' }, 'target-is-dead'],
    [{ Bo: 'Cy' }, 'lover-against-lover'],
    [{ Zed: 'Ann' }, 'unknown-player'],
    [['Ann'], 'wrong-answer-kind'],
  ])('refuses %j with %s', (ballots, code) => {
    expect(codeOf(atVote().tally(ballots))).toBe(code);
  });

  test('is only for a vote', () => {
    expect(codeOf(knownGame().tally({ Ann: 'Bo' }))).toBe('not-a-vote');
  });
});
