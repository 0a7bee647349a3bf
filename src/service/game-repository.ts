import { GameError, messageOf } from '../core/base/errors.js';
import { excerpt } from '../core/base/typed-text.js';
import type { SetupInput } from '../core/setup/setup.js';
import type { Engine } from '../game/create-engine.js';
import type { Game, Result } from '../game/game.js';
import type { ServiceText } from '../text/service.js';
import type { Cache, OpenGame } from './cache.js';
import { Queues } from './queues.js';
import type { GameStore, StoredGame } from './store.js';

interface Parts {
  readonly store: GameStore;
  readonly engine: Pick<Engine, 'createGame' | 'restoreGame'>;
  readonly cache: Cache;
  readonly now: () => number;
  readonly text: ServiceText;
}

/** `racesLost` counts the times that another call changed the game first. The change is then tried anew. */
export type Change<Extra> = (game: Game, racesLost: number) => Result<Extra>;

// An id often comes straight from a request, and PostgreSQL fails on a NUL.
const mayBeAnId = (id: unknown) => typeof id === 'string' && !id.includes('\0');

/** Keeps running games in step with the store, which alone says where a game stands. */
export class GameRepository {
  readonly #queues = new Queues();

  constructor(private readonly parts: Parts) {}

  async start(setup: SetupInput): Promise<Game> {
    const { store, engine, cache, now } = this.parts;
    const game = engine.createGame(setup, { now });
    const save = JSON.stringify(game.save());
    await store.create(game.id, save);
    cache.keep(game.id, { game, save });
    return game;
  }

  read<Value>(id: string, look: (game: Game) => Value): Promise<Value> {
    return this.#queues.run(id, async () => {
      const open = await this.#open(id);
      try {
        return look(open.game);
      } finally {
        this.parts.cache.keep(id, open);
      }
    });
  }

  change<Extra>(id: string, change: Change<Extra>): Promise<Result<Extra>> {
    const { store, cache } = this.parts;
    return this.#queues.run(id, async (place) => {
      for (let racesLost = Number(place.isOvertaken); ; racesLost += 1) {
        const { game, save, revision } = await this.#open(id);
        const result = change(game, racesLost);
        if (!result.ok) {
          cache.keep(id, { game, save });
          return result;
        }
        // Told before the write, since one that fails may have been stored all the same.
        place.overtake();
        const changed = JSON.stringify(game.save());
        // Only a game that is known to be stored goes back into the cache.
        if (await store.replace(id, changed, revision, save)) {
          cache.keep(id, { game, save: changed });
          return result;
        }
      }
    });
  }

  delete(id: string): Promise<void> {
    const { store, cache } = this.parts;
    return this.#queues.run(id, async () => {
      cache.drop(id);
      if (!mayBeAnId(id) || !(await store.delete(id))) throw this.#notFound(id);
    });
  }

  async #open(id: string): Promise<OpenGame & StoredGame> {
    const { store, cache, engine, now } = this.parts;
    const stored = mayBeAnId(id) ? await store.read(id, cache.saveOf(id)) : undefined;
    const cached = cache.take(id, stored?.save);
    if (!stored) throw this.#notFound(id);
    return {
      game: cached ?? engine.restoreGame(this.#parse(id, stored.save), { now }),
      save: stored.save,
      revision: stored.revision,
    };
  }

  #parse(id: string, save: string): unknown {
    try {
      return JSON.parse(save);
    } catch (cause) {
      throw new GameError('invalid-save', this.parts.text.notJson(id, messageOf(cause)), { id }, { cause });
    }
  }

  #notFound(id: unknown): GameError {
    const shown = typeof id === 'string' ? excerpt(id) : typeof id;
    return new GameError('game-not-found', this.parts.text.notFound(shown), { id: shown });
  }
}
