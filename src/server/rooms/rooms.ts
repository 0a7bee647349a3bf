import { setTimeout as sleep } from 'node:timers/promises';
import type { ClaimReply, OpenRequest, RoomInfo, SeatReply } from '../protocol.js';
import { Refused } from '../refusal.js';
import { BEAT_EVERY } from '../stores/store.js';
import { infoOf } from './for-clients.js';
import { Heartbeat } from './heartbeat.js';
import { LiveRoom, STEP_IN_AFTER, type House } from './live-room.js';
import { storedAs, type Seat } from './record.js';
import { emptyRoom, holderOf, withClaim, withSeat } from './seats.js';
import { codeOf, newCode, newToken } from './secrets.js';

/** A room that stays overdue can't be opened, and each try costs a restore. */
const WAKE_AGAIN_AFTER = 30_000;

/** All rooms, as one process serves them. Only those that it watches or keeps the time of are in memory. */
export class Rooms {
  readonly heartbeat: Heartbeat;
  readonly #house: House;
  readonly #live = new Map<string, LiveRoom>();
  readonly #wokenAt = new Map<string, number>();
  readonly #closing = new AbortController();
  #beating: Promise<void> | undefined;

  constructor(house: Omit<House, 'heartbeat'>) {
    this.heartbeat = new Heartbeat(house.store);
    this.#house = { ...house, heartbeat: this.heartbeat };
    house.store.listen({
      changed: (code, revision) => this.#live.get(code)?.hear(revision),
      missed: () => this.#live.forEach((room) => room.hear()),
    });
  }

  async start(): Promise<void> {
    await this.heartbeat.beat();
    this.#beating = this.#keepBeating();
  }

  /** The room that a code may name. Use it at once, as it is forgotten while at rest. */
  at(typed: string): LiveRoom {
    if (this.#closing.signal.aborted) throw new Refused('unavailable');
    const code = codeOf(typed);
    if (!code) throw new Refused('room-not-found');
    const room = this.#live.get(code) ?? new LiveRoom(code, this.#house);
    this.#live.set(code, room);
    return room;
  }

  async open({ name, locale }: Required<OpenRequest>): Promise<SeatReply> {
    const { store, limits } = this.#house;
    if ((await store.count()) >= limits.rooms) throw new Refused('too-many-rooms');
    const { token, tokenHash } = newToken();
    for (;;) {
      const room = withSeat(emptyRoom(newCode(), locale, this.heartbeat.now), name, tokenHash, limits.seats);
      if (await store.write(room.code, storedAs(room, 1, limits)))
        return { code: room.code, seat: room.opener, token };
    }
  }

  async info(code: string): Promise<RoomInfo> {
    return infoOf(await this.at(code).read(), this.heartbeat.now, this.#house.limits);
  }

  async join(code: string, name: string): Promise<SeatReply> {
    const { token, tokenHash } = newToken();
    const room = await this.at(code).change((record) => ({
      ...withSeat(record, name, tokenHash, this.#house.limits.seats),
      activeAt: this.heartbeat.now,
    }));
    return { code: room.code, seat: (holderOf(room, tokenHash) as Seat).id, token };
  }

  async claim(code: string, seat: string): Promise<ClaimReply> {
    const { token, tokenHash } = newToken();
    const room = await this.at(code).change((record) => withClaim(record, seat, tokenHash));
    return { code: room.code, seat, token, claim: String(room.claims.at(-1)?.claim) };
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all([this.#beating, ...Array.from(this.#live.values(), (room) => room.close())]);
  }

  async #keepBeating(): Promise<void> {
    const { signal } = this.#closing;
    while (await sleep(BEAT_EVERY, true, { signal }).catch(() => false))
      await this.#beat().catch(this.#house.report);
  }

  async #beat(): Promise<void> {
    const { store } = this.#house;
    for (const [code, room] of this.#live) {
      if (!room.isAtRest) continue;
      this.#live.delete(code);
      await room.close();
    }
    await this.heartbeat.beat();
    for (const room of this.#live.values()) if (room.needsTending) room.tend();
    await this.#wakeOverdue();
    await store.deleteExpired(this.heartbeat.now);
  }

  /** A room goes on when its timekeeper has died, even if nobody is connected to it. */
  async #wakeOverdue(): Promise<void> {
    const { now } = this.heartbeat;
    for (const [code, at] of this.#wokenAt) if (now - at > WAKE_AGAIN_AFTER) this.#wokenAt.delete(code);
    for (const code of await this.#house.store.dueBefore(now - STEP_IN_AFTER)) {
      if (this.#wokenAt.has(code) || this.#closing.signal.aborted) continue;
      this.#wokenAt.set(code, now);
      this.at(code).tend();
    }
  }
}
