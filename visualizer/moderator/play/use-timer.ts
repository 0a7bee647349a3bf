import { useEffect, useState } from 'react';
import type { Prompt } from 'werewolves-engine';
import { chime, prepareChime } from '../device/chime.js';

const TICK_MS = 250;

export interface Timer {
  status: 'ready' | 'running' | 'paused' | 'up';
  /** The time left, as minutes and seconds. */
  clock: string;
  /** The whole length, in seconds. */
  length: number;
  start: (seconds?: number) => void;
  pause: () => void;
  extend: (seconds: number) => void;
  reset: () => void;
}

/** While it runs it has an end, so that it keeps time in a tab that sleeps. */
interface Run {
  left: number;
  endsAt?: number;
}

const running = (left: number): Run => ({ left, endsAt: Date.now() + left });

/** It stops with its phase, and when the vote begins, so that it never rings in the night. */
export function useTimer(length: number, onLength: (seconds: number) => void, prompt: Prompt): Timer {
  const [run, setRun] = useState<Run>();
  const stage = [prompt.turn, prompt.phase, prompt.id === 'vote'].join();
  const [lastStage, setLastStage] = useState(stage);
  if (stage !== lastStage) {
    setLastStage(stage);
    setRun(undefined);
  }

  const { left = length * 1000, endsAt } = run ?? {};
  useEffect(() => {
    if (endsAt === undefined) return;
    const ticking = setInterval(() => {
      const now = Date.now();
      setRun(now < endsAt ? { left: endsAt - now, endsAt } : { left: 0 });
      if (now < endsAt) return;
      clearInterval(ticking);
      chime();
    }, TICK_MS);
    return () => clearInterval(ticking);
  }, [endsAt]);

  const seconds = Math.ceil(left / 1000);
  const stopped = left === 0 ? 'up' : 'paused';
  return {
    status: !run ? 'ready' : endsAt === undefined ? stopped : 'running',
    clock: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
    length,
    start(chosen) {
      prepareChime();
      if (chosen) onLength(chosen);
      setRun(running(chosen ? chosen * 1000 : left || length * 1000));
    },
    pause: () => setRun({ left }),
    extend(more) {
      const longer = left + more * 1000;
      setRun(endsAt !== undefined || left === 0 ? running(longer) : { left: longer });
    },
    reset: () => setRun(undefined),
  };
}
