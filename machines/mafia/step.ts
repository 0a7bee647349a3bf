import type { Scene } from '../../src/mafia/core/scene.js';

export type StepEvent = { type: 'STEP' };

export const runsByItself = ({ context }: { context: Scene }): boolean => !context.stage.isStepped;

/** A state that lasts only at the speed `step`, until the host moves on. */
export const awaitStep = <const Target extends string>(target: Target) =>
  ({ always: { guard: 'runsByItself', target }, on: { STEP: target } }) as const;
