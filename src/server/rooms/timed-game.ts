import { randomUUID } from 'node:crypto';
import type { Engine } from '../../game/create-engine.js';
import { createRoom, restoreRoom, type Clock, type Room } from '../../room/index.js';
import { Refused } from '../refusal.js';
import type { GameRecord, RoomRecord } from './record.js';
import { shuffled } from './secrets.js';

/** A clock that moves only when it is told to, so that a room never changes behind the store's back. */
class ManualClock implements Clock {
  readonly #timers = new Set<{ at: number; ring: () => void }>();

  constructor(private time: number) {}

  now = () => this.time;
  setTimeout = (ring: () => void, delay: number) => {
    const timer = { at: this.time + delay, ring };
    this.#timers.add(timer);
    return timer;
  };
  clearTimeout = (timer: { at: number; ring: () => void }) => void this.#timers.delete(timer);

  get next() {
    return [...this.#timers].toSorted((a, b) => a.at - b.at)[0];
  }

  moveTo(time: number): void {
    this.time = Math.max(this.time, time);
  }
}

/** A game in memory, with the clock that drives it. */
export class TimedGame {
  private constructor(
    readonly room: Room,
    private readonly clock: ManualClock,
  ) {}

  /** Deals, and starts. Throws a `GameError` for a set-up that doesn't fit the seats. */
  static start(record: RoomRecord, bots: string[], engine: Engine, now: number): TimedGame {
    const { seats, setup, locale, timing, judge } = record;
    if (!setup) throw new Refused('invalid-setup');
    const players = seats.map(({ id, name }) => ({ id, name }));
    const table = { ...setup, locale, players };
    // A seed has only 32 bits, and public draws give the room's away. So a room that is never played
    // checks the set-up and lays any spare cards aside, and no seed decides who holds the rest.
    const { known, spareCards } = createRoom(table, { engine }).game.setup;
    const cards = shuffled(known.map(([, card]) => card));
    const clock = new ManualClock(now);
    const room = createRoom(
      { ...table, spareCards, known: players.map(({ name }, seat) => [name, cards[seat] as string]) },
      { bots, timing, judge: judge ?? undefined, engine, clock },
    );
    return new TimedGame(room.start(), clock);
  }

  /** It starts at the moment of saving, so its deadlines are those that the players were told. */
  static restore({ save, savedAt }: GameRecord, engine: Engine): TimedGame {
    const clock = new ManualClock(savedAt);
    try {
      return new TimedGame(restoreRoom(save, { engine, clock }).start(), clock);
    } catch {
      // The cause may name a player's card.
      throw new Refused('invalid-save');
    }
  }

  /** The room at this time, which is before its next deadline. */
  at(time: number): Room {
    this.clock.moveTo(time);
    return this.room;
  }

  meetDeadline(time: number): void {
    const timer = this.clock.next;
    if (!timer) return;
    this.clock.clearTimeout(timer);
    this.clock.moveTo(Math.max(time, timer.at));
    timer.ring();
  }

  record(timekeeper: string): GameRecord {
    const { ending, bots } = this.room.publicView();
    return {
      save: this.room.save(),
      stamp: randomUUID(),
      savedAt: this.clock.now(),
      dueAt: this.clock.next?.at ?? null,
      timekeeper,
      isOver: ending !== null,
      bots: [...bots],
    };
  }
}
