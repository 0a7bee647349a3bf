import { latestEvent } from '../../src/core/events.js';
import type { EventTraits, Listener } from '../../src/core/listener.js';
import { tell } from '../../src/core/questions.js';
import { ask } from '../../src/core/steps.js';
import { mistake } from './check-definition.js';
import { assemble, type Behaviour, type TextFor } from './define-listener.js';
import { chained, statesOf, type Branching, type Straight } from './flow.js';

/** An event card, or several that share a machine. Its text needs the line `<card>.played`, or `<event>.played` for all. */
export interface EventDefinition<Key extends string = string> extends Behaviour<Key>, EventTraits {
  event: string;
  /** The cards that share this machine; by default, the one that `event` names. */
  cards?: readonly string[];
  /** A title that it brings into the game. */
  title?: string;
  /** What happens as soon as the card has been read out. */
  played?: Branching | Straight;
  text: TextFor<NoInfer<Key>>;
}

/** Defines an event card. The kit reads it out when it is played, and ends it when its duration is over. */
export function defineEvent<Key extends string = never>(definition: EventDefinition<Key>): Listener {
  const {
    event: id,
    cards = [id],
    timing,
    duration,
    played = { steps: [] },
    ...event
  } = definition as EventDefinition;
  if (!timing || !duration) throw mistake(id, 'needs a "timing" and a "duration"');
  if (event.on?.played) throw mistake(id, 'has "on.played", where an event takes "played"');
  const readOut = tell({
    spoken(table, words) {
      const card = latestEvent(table) ?? id;
      return {
        line: words.line(`${card}.played`) ? `${card}.played` : `${id}.played`,
        detail: words.label(card),
      };
    },
  });
  const reading = { initial: 'readOut', states: { readOut: ask('event.played', 'done') } };
  return assemble({
    ...event,
    id,
    events: Object.fromEntries(cards.map((card) => [card, { timing, duration }])),
    inPlay: ({ events, townCrierCards }) =>
      cards.some((card) => events.includes(card) || townCrierCards.includes(card)),
    questions: { 'event.played': readOut, ...event.questions },
    on: {
      played: {
        ...chained(reading, statesOf(played, event)),
        when: ({ game }) => cards.includes(latestEvent(game) ?? ''),
      },
      ...event.on,
    },
  });
}
