import type { Locale } from 'werewolves-engine';
import type { AnyActorRef, AnyMachineSnapshot, StateValue } from 'xstate';

/** A machine that is running, and where it is. */
export interface Running {
  readonly machine: string;
  readonly value: StateValue;
}

/** The machines that run under an actor, itself first and each once. */
export function runningUnder(actor: AnyActorRef): Running[] {
  const { machine, value, children } = actor.getSnapshot() as Partial<AnyMachineSnapshot>;
  if (!machine) return [];
  const all = [{ machine: machine.id, value }, ...Object.values<AnyActorRef>(children).flatMap(runningUnder)];
  return all.filter(
    (running, place) => all.findIndex((other) => other.machine === running.machine) === place,
  );
}

/** A game beside the charts, as a line of steps to move along. */
export abstract class Session {
  /** Counts changes, for React. */
  version = 0;
  readonly #listeners = new Set<() => void>();

  abstract readonly position: number;
  /** The steps that are known, from a file or because they were played. */
  abstract readonly length: number;
  abstract readonly canGoForward: boolean;
  abstract readonly running: readonly Running[];
  /** What an inspector can be connected to. A recording has none. */
  abstract readonly game: { readonly actor: AnyActorRef } | undefined;

  abstract goTo(position: number): void;
  /** Takes the next known step, or plays a new one. */
  abstract forward(): void;
  abstract inLanguage(locale: Locale): Session;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  protected changed(): void {
    this.version += 1;
    for (const listener of this.#listeners) listener();
  }
}
