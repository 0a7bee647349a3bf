import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import type { ShippedLocale } from '../../text/locales.js';
import type { Command, Hello, ServerMessage } from '../protocol.js';
import { refusalOf, Refused } from '../refusal.js';
import type { Watcher } from '../rooms/audience.js';
import type { LiveRoom } from '../rooms/live-room.js';
import { hashOf } from '../rooms/secrets.js';
import { checked, clientMessage, withId } from '../schemas.js';
import type { Meter } from './gate.js';
import type { Site } from './routes.js';

const UNANSWERED_PINGS = 2;
const CLOSE = { refused: 1008, stopping: 1001 };

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** One WebSocket, from its `hello` to its end. */
export class Connection implements Watcher {
  tokenHash: string | null = null;
  locale: ShippedLocale | undefined;
  readonly #id = randomUUID();
  readonly #helloTimer: NodeJS.Timeout;
  #room: LiveRoom | undefined;
  /** Settles once `hello` is dealt with. Commands may come before that. */
  #greeted: Promise<void> | undefined;
  #waiting = 0;
  #unansweredPings = 0;
  #isLeaving = false;

  constructor(
    private readonly socket: WebSocket,
    private readonly address: string,
    private readonly site: Site,
    private readonly messages: Meter,
  ) {
    this.#helloTimer = setTimeout(
      () => this.dismiss(new Refused('bad-request', 'hello')),
      site.limits.helloWithin,
    );
    // Each has its own timer, since pulses sent all together would hold up the games.
    const pulses = setInterval(() => this.#pulse(), site.limits.pulseEvery);
    socket
      .on('message', (data) => this.#counted(() => this.#receive(parsed((data as Buffer).toString()))))
      .on('ping', (data) => this.#counted(() => this.#canSend() && socket.pong(data)))
      .on('pong', () => this.#counted(() => (this.#unansweredPings = 0)))
      // `ws` closes the socket itself, with the code that tells why.
      .on('error', () => undefined)
      .on('close', () => {
        clearTimeout(this.#helloTimer);
        clearInterval(pulses);
        void this.#greeted?.then(() => this.#room?.release(this));
      });
  }

  send(message: string): void {
    if (this.#canSend()) this.socket.send(message);
  }

  dismiss(error: unknown): void {
    if (this.#isLeaving) return;
    this.#isLeaving = true;
    // The command that cost it its seat is acknowledged first.
    setImmediate(() => {
      this.#say({ type: 'bye', error: this.#worded(error) });
      this.socket.close(CLOSE.refused);
    });
  }

  /** Tells the client that the line is alive, and finds out whether it is. */
  #pulse(): void {
    if (this.#unansweredPings >= UNANSWERED_PINGS) return this.socket.terminate();
    this.#unansweredPings += 1;
    this.#sayPulse();
    if (this.#canSend()) this.socket.ping();
  }

  stop(): void {
    this.socket.close(CLOSE.stopping);
  }

  /** A reader that has fallen behind is dropped. It loses nothing, since each state is whole. */
  #canSend(): boolean {
    if (this.socket.bufferedAmount > this.site.limits.unreadBytes) this.socket.terminate();
    return this.socket.readyState === this.socket.OPEN;
  }

  #say(message: ServerMessage): void {
    this.send(JSON.stringify(message));
  }

  #sayPulse(): void {
    this.#say({ type: 'pulse', now: this.site.rooms.heartbeat.now });
  }

  #worded(error: unknown) {
    // Past the limit of wrong codes, the language would tell that the room exists.
    const isGuess = error instanceof Refused && error.reason === 'too-many-wrong-codes';
    return refusalOf(
      error,
      this.locale ?? (isGuess ? undefined : this.#room?.locale) ?? 'en',
      this.site.report,
    );
  }

  #counted(handle: () => unknown): void {
    if (this.#isLeaving) return;
    this.messages
      .count(this.#id)
      .then(handle)
      .catch((error: unknown) => this.dismiss(error));
  }

  async #receive(input: unknown): Promise<void> {
    try {
      const message = checked(clientMessage, input);
      if (message.type === 'ping') return this.#sayPulse();
      if (message.type !== 'hello') return await this.#obey(message);
      if (this.#greeted) throw new Refused('bad-request', 'hello');
      this.#greeted = this.#greet(message).catch((error: unknown) => this.dismiss(error));
    } catch (error) {
      this.#say({
        type: 'refused',
        id: withId.safeParse(input).data?.id ?? null,
        error: this.#worded(error),
      });
    }
  }

  async #greet({ code, token, locale }: Hello): Promise<void> {
    const { gate, rooms } = this.site;
    clearTimeout(this.#helloTimer);
    if (this.socket.readyState !== this.socket.OPEN) return;
    this.locale = locale;
    this.tokenHash = token === undefined ? null : hashOf(token);
    const enter = async () => {
      this.#room = rooms.at(code);
      await this.#room.admit(this);
    };
    await (token === undefined ? gate.withCode(this.address, enter) : gate.withToken(this.address, enter));
  }

  async #obey(command: Command): Promise<void> {
    if (!this.#greeted) throw new Refused('bad-request', 'hello');
    if (this.#waiting >= this.site.limits.waitingCommands) throw new Refused('too-many-requests');
    this.#waiting += 1;
    try {
      await Promise.all([this.#greeted, this.site.gate.commands.count(this.address)]);
      if (this.#isLeaving || !this.#room) return;
      await this.#room.obey(this, command);
      this.#say({ type: 'ack', id: command.id });
    } finally {
      this.#waiting -= 1;
    }
  }
}
