import { defineEvent, isActive, textOf } from '../kit/index.js';

export const nightmare = defineEvent({
  event: 'nightmare',
  timing: 'vote',
  duration: 'day',
  can: {
    skipsDebate: (table) => isActive(table, 'nightmare'),
    wayToVote: (table) => (isActive(table, 'nightmare') ? 'by-accusation' : undefined),
  },
  text: textOf('nightmare'),
});
