import type { Facts } from '../listeners/contract.js';

// A log keeps the value of every house rule that its engine had, and release 1 lacked this one.
const LATER_RULE = 'packMayAttackItsOwn';

/** True if release 1 began this game. Its recorded answers rest on that release's questions and rulings. */
export const beganInFirstRelease = ({ rulebook, setup }: Facts): boolean =>
  rulebook.houseRules.has(LATER_RULE) && !(LATER_RULE in setup.rules);
