import type { Room, RoomPublicView } from '../../room/index.js';
import type { Locale } from '../../text/locales.js';
import type { ServerLimits } from '../limits.js';
import { Refused } from '../refusal.js';
import { infoOf, ownFields } from './for-clients.js';
import type { RoomRecord } from './record.js';
import { holderOf, mayWatch } from './seats.js';

/** One connection to a room. */
export interface Watcher {
  /** `null` for a spectator. */
  readonly tokenHash: string | null;
  /** Its own language, if it has named one. */
  readonly locale?: Locale | undefined;
  /** Sends a message that is already JSON. */
  send(message: string): void;
  dismiss(error: unknown): void;
}

interface Seen {
  readonly info: string;
  readonly view: RoomPublicView | null;
  readonly seat: string | null;
  /** The JSON of the public view, and of the rest of the watcher's. */
  readonly shared: string;
  readonly own: string;
}

/** Those who watch a room through this process, and what each was last sent. */
export class Audience {
  readonly #seen = new Map<Watcher, Seen | undefined>();

  constructor(private readonly limits: ServerLimits) {}

  get isEmpty(): boolean {
    return this.#seen.size === 0;
  }

  /** Spectators can't crowd a player out. A seat's newest connection pushes out its oldest, which may be dead. */
  add(room: RoomRecord, watcher: Watcher): void {
    if (!mayWatch(room, watcher.tokenHash)) throw new Refused('bad-token');
    const alike = [...this.#seen.keys()].filter(({ tokenHash }) => tokenHash === watcher.tokenHash);
    const full = new Refused('too-many-connections');
    if (watcher.tokenHash === null && alike.length >= this.limits.spectators) throw full;
    if (watcher.tokenHash !== null && alike.length >= this.limits.connectionsPerSeat)
      this.#dismiss(alike[0] as Watcher, full);
    this.#seen.set(watcher, undefined);
  }

  remove(watcher: Watcher): void {
    this.#seen.delete(watcher);
  }

  dismissAll(error: unknown): void {
    for (const watcher of this.#seen.keys()) this.#dismiss(watcher, error);
  }

  connectedSeats({ seats }: RoomRecord): string[] {
    const hashes = new Set(Array.from(this.#seen.keys(), ({ tokenHash }) => tokenHash));
    return seats.flatMap(({ id, tokenHash }) => (tokenHash !== null && hashes.has(tokenHash) ? [id] : []));
  }

  /** Sends its state to each watcher for whom it has changed. The others get not a byte. */
  show(room: RoomRecord, game: Room | null, now: number): void {
    const info = JSON.stringify(infoOf(room, now, this.limits));
    // Most of a state is the public view, so it is written once for each language.
    const texts = new Map<RoomPublicView | null, string>();
    for (const [watcher, seen] of this.#seen) {
      if (!mayWatch(room, watcher.tokenHash)) {
        this.#dismiss(watcher, new Refused('bad-token'));
        continue;
      }
      const seat = holderOf(room, watcher.tokenHash)?.id ?? null;
      const publicView = game && game.publicView(watcher);
      const ownView = game && seat !== null ? game.viewFor(seat, watcher) : null;
      const view = ownView ?? publicView;
      const isSameRoom = seen?.info === info && seen.seat === seat;
      if (isSameRoom && seen.view === view) continue;
      const shared = texts.get(publicView) ?? JSON.stringify(publicView);
      texts.set(publicView, shared);
      const own = ownView ? ownFields(room, ownView) : '';
      this.#seen.set(watcher, { info, view, seat, shared, own });
      // A restored game has new objects for the same views, so only the text can tell.
      if (isSameRoom && seen.shared === shared && seen.own === own) continue;
      const viewText = ownView ? `${shared.slice(0, -1)}${own}}` : shared;
      watcher.send(
        `{"type":"state","now":${now},"room":${info},"seat":${JSON.stringify(seat)},"view":${viewText}}`,
      );
    }
  }

  #dismiss(watcher: Watcher, error: unknown): void {
    this.#seen.delete(watcher);
    watcher.dismiss(error);
  }
}
