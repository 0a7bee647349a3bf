import { defineRole, living, livingPack, sideOf, textOf, VILLAGERS, winFor } from '../kit/index.js';

/** Also the village's victory, so it is in play in every game. */
export const simpleVillager = defineRole({
  card: 'simple-villager',
  copies: 'any',
  inPlay: () => true,
  can: {
    victory: (game) =>
      livingPack(game).length === 0 && living(game).some((player) => sideOf(game, player) === VILLAGERS)
        ? winFor(game, VILLAGERS)
        : undefined,
  },
  text: textOf('simple-villager'),
});
