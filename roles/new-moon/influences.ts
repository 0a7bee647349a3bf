import { defineEvent, isActive, textOf } from '../kit/index.js';

export const influences = defineEvent({
  event: 'influences',
  timing: 'vote',
  duration: 'day',
  can: { wayToVote: (table) => (isActive(table, 'influences') ? 'one-by-one' : undefined) },
  text: textOf('influences'),
});
