import { expect, test } from 'vitest';
import { createGame, GameError, restoreGame } from 'werewolves-engine';
import { createGameService } from 'werewolves-engine/service';
import { codesOf, deck, firstChoice, isOver, playUntil, setup } from './table.js';

/** What a service does on every store. `openStore` gives a new handle on the same games. */
export function testServiceOn(openStore, { comparesPrevious = true } = {}) {
  const open = (options = {}) => createGameService({ store: openStore(), now: () => 7, ...options });

  test('A game that two services play in turn is the game that the engine plays alone', async () => {
    const services = [open(), open()];
    const game = createGame(setup, { now: () => 7 });
    const { id, prompt } = await services[0].start(setup);
    expect(prompt).toEqual(game.prompt);
    while (!isOver(game.prompt)) {
      const [value, { seq }] = [firstChoice(game.prompt), game.prompt];
      expect(await services[seq % 2].answer(id, value, { seq })).toEqual(game.answer(value));
    }
    const service = open();
    expect(await service.view(id)).toEqual(game.view());
    expect(await service.publicView(id)).toEqual(game.publicView());
    expect(await service.log(id)).toEqual(game.log);
    expect(await service.history(id)).toEqual(game.history);
    expect(restoreGame(await service.save(id)).prompt).toEqual(game.prompt);
    expect(codesOf([await service.answer(id, true)])).toEqual(['game-over']);
    expect(await service.undo(id)).toEqual(game.undo());
  });

  test('Corrections and ballots give what they give in the engine, and corrections are stored', async () => {
    const { id } = await open().start(setup);
    await playUntil(open(), id, (prompt) => prompt.id === 'vote');
    const game = restoreGame(await open().save(id), { now: () => 7 });
    const [voter, target] = game.prompt.candidates;
    const attack = game.history.findIndex((entry) => entry.id === 'werewolves.attack');
    expect(await open().tally(id, { [voter]: target })).toEqual(game.tally({ [voter]: target }));
    expect(await open().rename(id, 'Bo', 'Bob')).toEqual(game.rename('Bo', 'Bob'));
    expect(await open().remove(id, voter)).toEqual(game.remove(voter));
    expect(await open().undo(id, 1)).toEqual(game.undo(1));
    expect(await open().amend(id, attack, [])).toEqual(game.amend(attack, []));
    expect(await open().save(id)).toEqual(game.save());
  });

  test('A refused answer stores nothing', async () => {
    const service = open();
    const { id, prompt } = await service.start(setup);
    const before = await openStore().read(id);
    const results = [
      await service.answer(id, ['Ann']),
      await service.answer(id, true, { seq: prompt.seq + 1 }),
    ];
    expect(codesOf(results)).toEqual(['wrong-answer-kind', 'stale-answer']);
    expect(await openStore().read(id)).toEqual(before);
  });

  test('Of two services that answer one prompt, one wins and the other is told that it is stale', async () => {
    const services = [open(), open()];
    const { id, prompt } = await services[0].start(setup);
    const results = await Promise.all(
      services.map((service) => service.answer(id, true, { seq: prompt.seq })),
    );
    expect(codesOf(results).toSorted()).toEqual(['ok', 'stale-answer']);
    for (const service of services) expect(await service.history(id)).toHaveLength(1);
  });

  test('Two services that rename different players at once both succeed', async () => {
    const { id } = await open().start(setup);
    const results = await Promise.all([open().rename(id, 'Ann', 'Anna'), open().rename(id, 'Bo', 'Bob')]);
    expect(codesOf(results)).toEqual(['ok', 'ok']);
    expect((await open().view(id)).players.slice(0, 2)).toMatchObject([{ name: 'Anna' }, { name: 'Bob' }]);
  });

  test('Names are stored whole, whatever their characters', async () => {
    const players = ['a\0b', 'lone \ud800', "'); DROP TABLE x; --", '__proto__', '\\u0000 $1 🐺'];
    const { id } = await open().start({ players, deck });
    await open().rename(id, 'a\0b', '\udc00\0');
    const stored = (await open().view(id)).players;
    expect(stored.map((player) => player.id)).toEqual(players);
    expect(stored.map((player) => player.name)).toEqual(players.with(0, '\udc00\0'));
  });

  test.each([['nowhere'], [''], ['\0'], ['\ud800'], ["' OR '1'='1"], ['__proto__'], [undefined], [{}]])(
    'The id %j is not found, by any method',
    async (id) => {
      const service = open();
      const error = { type: 'not-found', code: 'game-not-found' };
      const rejecting = [
        'prompt',
        'view',
        'publicView',
        'viewFor',
        'log',
        'history',
        'pending',
        'save',
        'delete',
      ];
      const refusing = Object.keys(service).filter((name) => name !== 'start' && !rejecting.includes(name));
      for (const method of refusing)
        expect(await service[method](id), method).toMatchObject({ ok: false, error });
      for (const method of rejecting) await expect(service[method](id), method).rejects.toMatchObject(error);
    },
  );

  test('A deleted game is gone for every service, and the others stay', async () => {
    const service = open();
    const [doomed, other] = [await service.start(setup), await service.start(setup)];
    await open().delete(doomed.id);
    await expect(service.prompt(doomed.id)).rejects.toThrow(GameError);
    expect(await service.prompt(other.id)).toEqual(other.prompt);
  });

  /** Deletes a game, and imports a later save of it under the same id. Returns that save. */
  async function importLater(id) {
    const later = restoreGame(await open().save(id), { now: () => 7 });
    for (let count = 0; count < 3; count += 1) later.answer(firstChoice(later.prompt));
    await open().delete(id);
    await openStore().create(id, JSON.stringify(later.save()));
    return later;
  }

  test('A game that is deleted and imported again is not served from the cache', async () => {
    const service = open();
    const { id } = await service.start(setup);
    const later = await importLater(id);
    expect(await service.rename(id, 'Bo', 'Bob')).toEqual(later.rename('Bo', 'Bob'));
    expect(await open().save(id)).toEqual(later.save());
  });

  test.runIf(comparesPrevious)(
    'A change does not overwrite a game that was imported after the change had read',
    async () => {
      const { id } = await open().start(setup);
      const store = openStore();
      let later;
      async function replace(...change) {
        later ??= await importLater(id);
        return store.replace(...change);
      }
      expect(codesOf([await open({ store: { ...store, replace } }).answer(id, true)])).toEqual([
        'stale-answer',
      ]);
      expect(await open().save(id)).toEqual(later.save());
    },
  );

  test('The store replaces a save only at its revision, and never creates a game twice', async () => {
    const store = openStore();
    await store.create('by-hand', 'one');
    await expect(store.create('by-hand', 'again')).rejects.toThrow(/already|duplicate/);
    expect([await store.replace('by-hand', 'two', 1), await store.replace('by-hand', 'late', 1)]).toEqual([
      true,
      false,
    ]);
    expect(await store.read('by-hand')).toEqual({ save: 'two', revision: 2 });
    await expect(open().prompt('by-hand')).rejects.toMatchObject({ code: 'invalid-save' });
    expect([await store.delete('by-hand'), await store.delete('by-hand')]).toEqual([true, false]);
    expect(await store.replace('by-hand', 'three', 2)).toBe(false);
  });
}
