import type { Blame } from '../agents/model/trouble.js';
import type { MafiaEvent } from '../core/events.js';
import { sideOf } from '../core/roster.js';
import type { Side } from '../core/types.js';
import type { MafiaGame } from '../game.js';
import type { CheckedOptions } from '../options.js';
import { gameOfSeries, withEntrants } from '../series.js';
import type { SeatListener } from './entrant.js';
import { addTokens, noUsage } from './outcome.js';
import type { Fixture } from './schedule.js';

export interface Spoiler {
  readonly side: Side;
  readonly blame: Blame;
  readonly cause: string;
}

interface AttemptListener {
  onUsage(): void;
  onError(side: Side, message: string): void;
}

/** One try at playing a fixture. It ends as soon as a server spoils it. */
export class Attempt {
  readonly usage = noUsage();
  /** What was spent on requests that had to be sent again. */
  readonly waste = noUsage();
  spoiler: Spoiler | undefined;
  #isStopped = false;
  readonly #game: MafiaGame;

  constructor(
    table: CheckedOptions,
    readonly fixture: Fixture,
    private readonly listener: AttemptListener,
  ) {
    this.#game = gameOfSeries(
      {
        ...table,
        agents: (player) => fixture[sideOf(player.role)].seat(player, this.#listenTo(sideOf(player.role))),
      },
      fixture.deal,
    );
  }

  /** The recording, unless the game was spoiled or stopped. */
  async play(): Promise<MafiaEvent[] | undefined> {
    await this.#game.run();
    if (this.#isStopped) return undefined;
    const { town, mafia } = this.fixture;
    return withEntrants(this.#game.events('observer'), { town: town.name, mafia: mafia.name }).map((event) =>
      event.type === 'GAME_ENDED' ? { ...event, usage: this.usage } : event,
    );
  }

  stop(): void {
    if (this.#isStopped) return;
    this.#isStopped = true;
    // A turn that runs out of time reports from the middle of a transition.
    queueMicrotask(() => this.#game.stop());
  }

  #listenTo(side: Side): SeatListener {
    return {
      onError: (message) => this.listener.onError(side, message),
      onWaste: (tokens) => void (this.waste[side] = addTokens(this.waste[side], tokens)),
      onUsage: (tokens) => {
        this.usage[side] = addTokens(this.usage[side], tokens);
        this.listener.onUsage();
      },
      onSpoiled: (blame, cause) => {
        if (!this.#isStopped) this.spoiler = { side, blame, cause };
        this.stop();
      },
    };
  }
}
