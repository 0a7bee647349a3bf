import { defineRole, reunion, siblingsWakeEvery, textOf } from '../kit/index.js';

export const twoSisters = defineRole({
  card: 'two-sisters',
  copies: 2,
  villagePower: true,
  houseRules: [siblingsWakeEvery],
  night: reunion,
  text: textOf('two-sisters'),
});
