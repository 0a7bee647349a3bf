import { defineEvent, isActive, textOf, WEREWOLF_ATTACK } from '../kit/index.js';

export const burial = defineEvent({
  event: 'burial',
  timing: 'death',
  duration: 'game',
  can: { hidesCard: (table, cause) => cause === WEREWOLF_ATTACK && isActive(table, 'burial') },
  text: textOf('burial'),
});
