import { describe, expect, test } from 'vitest';
import { createGame, gameMachine, restoreGame } from 'werewolves-engine';
import { createActor } from 'xstate';
import { accepted, placeOf, play, playTo, SEATS, SETUP } from '../support/moderate.js';
import { ATTACK, onDayTwo, sitDown, WOLF } from '../support/table.js';

test.each([0, 1.5, Number.NaN])('An undo of %d answers is refused, with the count', (count) => {
  const game = playTo(createGame(SETUP), 'vote');
  expect(game.undo(count).error).toMatchObject({ code: 'wrong-count', context: { count } });
});

test('A new name for a past renaming is checked like the first', () => {
  const game = createGame(SETUP);
  game.rename('Ann', 'Anna');
  const { history } = playTo(game, 'night.falls');
  expect(game.amend(0, 'Bo').ok).toBe(false);
  expect(game.history).toEqual(history);
});

test('Every game has an id of 24 hexadecimal digits', () => {
  for (let count = 0; count < 20; count += 1) expect(createGame(SETUP).save().id).toMatch(/^[\da-f]{24}$/);
});

test('A view is built once for each prompt', () => {
  const game = createGame(SETUP);
  const view = game.view();
  expect(game.view()).toBe(view);
  expect(play(game, [['night.falls', true]]).view()).not.toBe(view);
});

describe('The moderator', () => {
  test('is reminded at a vote only of the weights that are not 1', () => {
    const table = sitDown({ Ann: WOLF }).night();
    const { note } = table.until('vote', { 'sheriff.elect': 'Di' });
    expect(['Ann', 'Di'].filter((name) => note.includes(name))).toEqual(['Di']);
  });

  test('has other words for a further vote, and for each way to vote', () => {
    const judged = sitDown({ Ann: WOLF, Bo: 'stuttering-judge' }).night();
    judged.day({ vote: 'Cy', 'stuttering-judge.signal': 'yes' });
    const [first, further] = judged.asked('vote').map(({ say }) => say);
    const others = ['influences', 'nightmare'].map(
      (event) => onDayTwo({ Ann: WOLF }, { events: [event] }).until('vote', { 'event.draw': event }).say,
    );
    expect(first).toBe(sitDown({ Ann: WOLF }).until('vote').say);
    expect(further).toMatch(/another|again|second|further/i);
    expect(new Set([first, further, ...others]).size).toBe(4);
  });

  test('names the winners, unless he has ended the game himself', () => {
    const won = sitDown({ Ann: WOLF }).night().day({ vote: 'Ann' }).game;
    const ended = sitDown({ Ann: WOLF }).night().game;
    ended.end();
    expect(won.prompt.say).toContain('The village has won: Bo, Cy');
    expect(ended.prompt.say).toContain('breaks off');
  });
});

test('When everyone is dead, the moderator says so, and not that he broke the game off', () => {
  const table = sitDown({ Ann: WOLF, Bo: 'witch', Cy: 'hunter', Di: 'cupid' }, { size: 4 });
  table.night({ 'cupid.link': ['Bo', 'Di'], [ATTACK]: 'Bo', 'witch.poison': 'Cy', 'hunter.shoot': 'Ann' });
  expect(table.game.prompt).toMatchObject({
    result: 'nobody',
    say: expect.stringContaining('Nobody is left'),
  });
});

test('A player who left during the debate is announced before the vote', () => {
  const table = sitDown({ Ann: WOLF }).night();
  table.until('day.debate');
  table.game.remove('Bo');
  table.until('vote');
  expect(table.asked('deaths.announce').map(({ about }) => about)).toEqual([['Bo']]);
});

test('The Sheriff breaks a tie in a further vote too', () => {
  const table = sitDown({ Ann: WOLF, Bo: 'stuttering-judge' }, { rules: { tie: 'sheriff' } }).night();
  table.day({
    'sheriff.elect': 'Cy',
    'stuttering-judge.signal': 'yes',
    'sheriff.tiebreak': 'Di',
    'sheriff.tiebreak#2': 'Ed',
  });
  expect(table.deaths()).toEqual({ Di: 'vote', Ed: 'vote' });
});

test('An ASK that comes from no chart is ignored', () => {
  const game = createGame(SETUP);
  const { context } = game.actor.getSnapshot();
  game.actor.send({ type: 'ASK' });
  expect(game.actor.getSnapshot().context).toBe(context);
});

test('An answer that is sent before the first prompt waits for it', () => {
  const actor = createActor(gameMachine, { input: SETUP });
  actor.send({ type: 'ANSWER', value: true });
  actor.send({ type: 'ANSWER', value: true });
  expect(actor.start().getSnapshot().context.history).toHaveLength(2);
});

test('A save with no corrections opens with none pending', () => {
  expect(restoreGame(playTo(createGame(SETUP), 'vote').save()).save().pending ?? []).toEqual([]);
});

describe('A correction', () => {
  const toDayOne = () =>
    play(createGame(SETUP), [
      [ATTACK, ['Ed']],
      ['seer.look', ['Ann']],
      ['day.debate', true],
    ]);
  const amendAttack = (game, victim) => accepted(game.amend(placeOf(game, ATTACK), [victim], { keep: true }));
  /** The look changes nothing that comes later, so no answer is left waiting. */
  const amendLook = (game, seen) => accepted(game.amend(placeOf(game, 'seer.look'), [seen], { keep: true }));
  const knownGame = () =>
    play(createGame({ ...SETUP, known: SEATS }), [
      ['seer.look', ['Ann']],
      ['day.debate', true],
    ]);

  test('can’t be taken back after the next answer', () => {
    const game = knownGame();
    amendLook(game, 'Cy');
    expect(game.canTakeBack).toBe(true);
    accepted(game.answer([]));
    expect(game.canTakeBack).toBe(false);
  });

  test('that follows a finished one is taken back alone', () => {
    const game = knownGame();
    amendLook(game, 'Cy');
    const { history } = game;
    amendLook(game, 'Di');
    accepted(game.takeBack());
    expect(game.history).toEqual(history);
  });

  test('keeps its waiting answers through a renaming, and is taken back whole after an undo', () => {
    const game = toDayOne();
    const { history } = game;
    amendAttack(game, 'Flo');
    const { pending } = game;
    accepted(game.rename('Gus', 'Gustave'));
    expect([pending.length > 0, game.pending]).toEqual([true, pending]);
    accepted(game.undo(2));
    accepted(game.takeBack());
    expect(game.history).toEqual(history);
  });

  test('that drops answers moves `seq` on by one', () => {
    const game = toDayOne();
    const { seq } = game.prompt;
    const { dropped } = accepted(game.amend(placeOf(game, ATTACK), ['Flo']));
    expect([dropped.length > 0, game.prompt.seq]).toEqual([true, seq + 1]);
  });

  test('of a question’s second asking is checked against that asking alone', () => {
    const table = onDayTwo({ Ann: WOLF, Bo: WOLF }, { events: ['full-moon-rising'], known: true });
    const LOOK = 'full-moon-rising.look';
    table.day({ 'event.draw': 'full-moon-rising' }).night({ [LOOK]: 'Cy', [`${LOOK}#2`]: 'Cy' });
    const place = table.game.history.findLastIndex(({ id }) => id === LOOK);
    expect(table.game.amend(place, ['Ann']).ok).toBe(true);
  });
});

describe('A vote', () => {
  test('is not held with one player in the room', () => {
    const table = sitDown(
      { Ann: WOLF },
      { size: 4, events: ['little-rascal'], rules: { werewolvesWin: 'last-standing' } },
    );
    table
      .night({ [ATTACK]: 'Di' })
      .day()
      .night({ [ATTACK]: 'Cy' });
    table.day({ 'event.draw': 'little-rascal', 'little-rascal.choose': 'Bo' });
    expect([table.asked('vote.none', 2).length, table.asked('vote', 2).length]).toEqual([1, 0]);
  });

  test('that is skipped is so for all to see', () => {
    const game = playTo(createGame(SETUP), 'vote');
    accepted(game.skipVote());
    expect(game.log.find(({ type }) => type === 'vote-skipped').secret).toBe(false);
  });

  test('by accusation names no first accuser while nobody has died', () => {
    const table = sitDown({ Ann: WOLF }, { events: ['nightmare'] })
      .night()
      .day()
      .night();
    expect(table.until('vote', { 'event.draw': 'nightmare' }).say).toContain('I will point at who begins.');
  });
});

test('A snapshot stays the same for an unknown event, and waits no longer once it is stopped', () => {
  const actor = createActor(gameMachine, { input: SETUP }).start();
  const snapshot = actor.getSnapshot();
  actor.send({ type: 'DANCE' });
  expect(actor.getSnapshot()).toBe(snapshot);
  expect([snapshot.hasTag('waiting'), actor.stop().getSnapshot().hasTag('waiting')]).toEqual([true, false]);
});
