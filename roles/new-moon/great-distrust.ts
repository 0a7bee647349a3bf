import { defineEvent, isActive, kill, pickPlayers, textOf, type Facts } from '../kit/index.js';

const isToday = (table: Facts) => isActive(table, 'great-distrust');

export const greatDistrust = defineEvent({
  event: 'great-distrust',
  timing: 'vote',
  duration: 'day',
  questions: {
    'great-distrust.friendless': pickPlayers({
      min: 0,
      max: Infinity,
      public: true,
      outcome: ({ game }, friendless) => kill(game, friendless, 'event'),
    }),
  },
  on: { friends: { when: ({ table }) => isToday(table), steps: ['great-distrust.friendless'] } },
  can: { wayToVote: (table) => (isToday(table) ? 'by-friends' : undefined) },
  text: textOf('great-distrust'),
});
