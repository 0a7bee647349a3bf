import type { AnyStateMachine } from 'xstate';
import { beginPhase } from '../src/core/begin-phase.js';
import { createChart } from '../src/core/chart.js';
import type { Listener } from '../src/core/listener.js';
import { tell } from '../src/core/questions.js';
import { ask } from '../src/core/steps.js';
import { hub, listenerActors } from './hub.js';

export const createOpening = (listeners: readonly Listener[]): AnyStateMachine =>
  createChart({
    id: 'setup',
    description: 'The cards are dealt, and the table learns what everyone may know.',
    begin: (state) => beginPhase(state, 'setup'),
    actors: listenerActors(listeners),
    questions: { 'game.welcome': tell() },
    initial: 'welcome',
    states: {
      welcome: ask('game.welcome', 'announcements'),
      announcements: hub(listeners, 'setup', '#setup.done'),
      done: { type: 'final' },
    },
  });
