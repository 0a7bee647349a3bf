import { expect, test } from 'vitest';
import { createEngine, createGame, defineRole, listeners, restoreGame } from 'werewolves-engine';
import { createGameService, memoryStore } from 'werewolves-engine/service';
import { accepted, placeOf, play, SETUP } from '../support/moderate.js';
import { codesOf, deck, firstChoice, isOver, players, playUntil, setup } from './table.js';

test.each([
  ['with', ({ seq }) => ({ seq })],
  ['without', () => undefined],
])('Of answers made at once %s a seq, only the first counts, to the very last prompt', async (_, at) => {
  const service = createGameService();
  const { id } = await service.start(setup);
  for (let prompt = await service.prompt(id); !isOver(prompt); prompt = await service.prompt(id)) {
    const results = await Promise.all(
      [1, 2, 3].map(() => service.answer(id, firstChoice(prompt), at(prompt))),
    );
    expect(codesOf(results)).toEqual(['ok', 'stale-answer', 'stale-answer']);
  }
});

test('A refused answer, or one to another game, makes no answer stale', async () => {
  const service = createGameService();
  const [one, other] = [await service.start(setup), await service.start(setup)];
  const results = await Promise.all([
    service.answer(one.id, []),
    service.answer(one.id, true),
    service.answer(other.id, true),
  ]);
  expect(codesOf(results)).toEqual(['wrong-answer-kind', 'ok', 'ok']);
});

test('Two undos made at once take back one answer, and one with an old seq takes back none', async () => {
  const service = createGameService();
  const { id } = await service.start(setup);
  const { seq } = await playUntil(service, id, (prompt) => prompt.seq === 4);
  expect(codesOf(await Promise.all([service.undo(id), service.undo(id)]))).toEqual(['ok', 'stale-answer']);
  const late = [await service.undo(id, 1, { seq }), await service.amend(id, 0, true, { seq })];
  expect(codesOf(late)).toEqual(['stale-answer', 'stale-answer']);
  expect(await service.history(id)).toHaveLength(2);
});

test('An answer is neither acknowledged nor seen until it is stored', async () => {
  const store = memoryStore();
  const events = [];
  const slowly = async (...change) => {
    await new Promise((resolve) => setTimeout(resolve, 5));
    events.push('stored');
    return store.replace(...change);
  };
  const service = createGameService({ store: { ...store, replace: slowly } });
  const { id } = await service.start(setup);
  await Promise.all([
    service.answer(id, true).then(() => events.push('acknowledged')),
    service.prompt(id).then(({ seq }) => events.push(`seen at ${seq}`)),
  ]);
  expect(events).toEqual(['stored', 'acknowledged', 'seen at 2']);
});

test.each([
  ['before', false, 'ok'],
  ['after', true, 'stale-answer'],
])(
  'When the store fails %s a write, the answer rejects, and a retry applies it only once',
  async (_, writes, retry) => {
    const store = memoryStore();
    let isDown = true;
    const replace = async (...change) => {
      if (!isDown) return store.replace(...change);
      if (writes) await store.replace(...change);
      throw new Error('connection lost');
    };
    const service = createGameService({ store: { ...store, replace } });
    const { id, prompt } = await service.start(setup);
    await expect(service.answer(id, true, { seq: prompt.seq })).rejects.toThrow('connection lost');
    isDown = false;
    expect(codesOf([await service.answer(id, true, { seq: prompt.seq })])).toEqual([retry]);
    expect(await service.history(id)).toHaveLength(1);
  },
);

test('A change that keeps losing races gives up', async () => {
  const service = createGameService({ store: { ...memoryStore(), replace: async () => false } });
  const { id } = await service.start(setup);
  const results = [await service.rename(id, 'Bo', 'Bob'), await service.answer(id, true, { seq: 1 })];
  expect(codesOf(results)).toEqual(['stale-answer', 'stale-answer']);
});

function watchedService(options = {}) {
  const games = [];
  const watch = (make) => (source, settings) => games[games.push(make(source, settings)) - 1];
  const engine = { createGame: watch(createGame), restoreGame: watch(restoreGame) };
  const running = () =>
    games.filter(({ actor }) => actor.getSnapshot().status === 'active').map(({ id }) => id);
  return { service: createGameService({ engine, ...options }), games, running };
}

test('A game in play is not restored between calls, and a finished or deleted one holds no actor', async () => {
  const { service, games, running } = watchedService();
  const [finished, deleted] = [await service.start(setup), await service.start(setup)];
  await playUntil(service, finished.id, isOver);
  expect(games).toHaveLength(2);
  expect((await service.view(finished.id)).winner).not.toBeNull();
  expect(running()).toEqual([deleted.id]);
  await service.delete(deleted.id);
  expect(running()).toEqual([]);
});

test('A stranger’s view is refused, and costs the game no restore', async () => {
  const { service, games } = watchedService();
  const { id } = await service.start(setup);
  await expect(service.viewFor(id, 'Zed')).rejects.toMatchObject({ code: 'unknown-player' });
  expect((await service.viewFor(id, 'Ann')).me.id).toBe('Ann');
  expect(games).toHaveLength(1);
});

test('Only the games last used are kept running, and the others go on all the same', async () => {
  const { service, running } = watchedService({ cacheSize: 2 });
  const [first, second] = [await service.start(setup), await service.start(setup)];
  await service.prompt(first.id);
  const third = await service.start(setup);
  expect(running()).toEqual([first.id, third.id]);
  expect((await service.answer(second.id, true)).ok).toBe(true);
  expect(running()).toEqual([third.id, second.id]);
});

test('An engine with a card of one’s own starts and restores its games', async () => {
  const baker = defineRole({ card: 'baker', text: { en: { name: 'Baker', description: 'Bakes.' } } });
  const table = { players, deck: deck.with(4, 'baker') };
  const service = createGameService({ engine: createEngine([...listeners, baker]), cacheSize: 0 });
  const { id } = await service.start(table);
  expect((await service.view(id)).unplacedCards).toContain('baker');
  await expect(createGameService().start(table)).rejects.toMatchObject({ code: 'invalid-setup' });
});

test('Errors are in the game’s language, and those of no game in the service’s', async () => {
  const service = createGameService({ locale: 'fr' });
  const { id } = await service.start(setup);
  const [, lost] = await Promise.all([service.answer(id, true), service.answer(id, true)]);
  expect(lost.error.message).toBe('That answer was for an earlier prompt.');
  await expect(service.view('x')).rejects.toThrow('Aucune partie n’a l’identifiant « x ».');
});

test.each([
  [{ store: { query() {} } }, /postgresStore/],
  [{ cacheSize: -1 }, /"cacheSize"/],
  [{ locale: 'German' }, /"locale"/],
  [{ stroe: memoryStore() }, /only these fields: store,/],
])('The options %j are refused, with the cause', (options, cause) => {
  expect(() => createGameService(options)).toThrow(cause);
});

test('corrections and moves are stored, so another service goes on from them', async () => {
  const store = memoryStore();
  const [one, other] = [createGameService({ store }), createGameService({ store })];
  const game = play(createGame(SETUP), [
    ['vote', []],
    ['werewolves.attack', ['Ed']],
  ]);
  const { id } = game;
  await store.create(id, JSON.stringify(game.save()));
  const vote = placeOf(game, 'vote');

  expect((await one.amend(id, vote, ['Gus'], { keep: true })).prompt.id).toBe('reveal');
  expect((await other.pending(id)).at(-1).value).toEqual(['Ed']);
  accepted(await other.takeBack(id));
  expect(await one.history(id)).toEqual(game.history);

  accepted(await one.undo(id, game.history.length - vote));
  expect((await other.skipVote(id, { seq: 1 })).error.code).toBe('stale-answer');
  accepted(await other.skipVote(id));
  accepted(await one.remove(id, 'Ed'));
  accepted(await other.stay(id, 'Ed'));
  accepted(await one.reseat(id, SETUP.players.toReversed()));
  accepted(await other.end(id));
  accepted(await one.fillIn(id, { Di: 'hunter' }));
  accepted(await other.swapCards(id, 'Di', 'Cy'));
  expect((await one.history(id)).slice(-6).map(({ kind }) => kind)).toEqual([
    'skip-vote',
    'remove',
    'stay',
    'reseat',
    'end',
    'fill-in',
  ]);
  expect((await one.view(id)).players.find((player) => player.id === 'Di').card).toBe('witch');
});
