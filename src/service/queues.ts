/** What a call finds when its turn comes. */
export interface PlaceInQueue {
  /** A call ahead of this one changed the game, after this one was made. */
  readonly isOvertaken: boolean;
  /** Tells the calls that are waiting that the game has changed. */
  overtake(): void;
}

/** Runs the calls for each game one at a time, in order. A game with no call under way takes no room. */
export class Queues {
  readonly #queues = new Map<string, { last: Promise<unknown>; waiting: number; changes: number }>();

  async run<Result>(id: string, call: (place: PlaceInQueue) => Promise<Result>): Promise<Result> {
    const queue = this.#queues.get(id) ?? { last: Promise.resolve(), waiting: 0, changes: 0 };
    this.#queues.set(id, queue);
    const { changes } = queue;
    const result = queue.last.then(() =>
      call({ isOvertaken: queue.changes !== changes, overtake: () => void (queue.changes += 1) }),
    );
    queue.last = result.catch(() => undefined);
    queue.waiting += 1;
    try {
      return await result;
    } finally {
      queue.waiting -= 1;
      if (queue.waiting === 0) this.#queues.delete(id);
    }
  }
}
