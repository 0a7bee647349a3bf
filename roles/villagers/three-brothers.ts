import { defineRole, reunion, siblingsWakeEvery, textOf } from '../kit/index.js';

export const threeBrothers = defineRole({
  card: 'three-brothers',
  copies: 3,
  villagePower: true,
  houseRules: [siblingsWakeEvery],
  night: reunion,
  text: textOf('three-brothers'),
});
