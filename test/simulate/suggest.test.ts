import { expect, test } from 'vitest';
import { createGame } from 'werewolves-engine';
import { suggestDecks } from 'werewolves-engine/simulate';
import { searchEven } from '../../src/simulate/search.js';
import { candidatesOf, THEMES } from '../../src/simulate/themes.js';
import { namesFor } from './tables.js';

test.each([4, 5, 12, 200])(
  'For %i players, every theme has enough decks to search, and they need no other field',
  (players) => {
    for (const theme of THEMES) {
      const candidates = candidatesOf(theme, players);
      expect(candidates.length).toBeGreaterThanOrEqual(3);
      expect(candidates.filter(({ guess }) => !Number.isFinite(guess))).toEqual([]);
      for (const { deck } of [candidates[0], candidates.at(-1)])
        expect(createGame({ players: namesFor(players), deck }).setup.deck).toHaveLength(players);
    }
  },
);

test.each([-2, 0, 3])('The search finds the even deck when every guess is off by %i', async (error) => {
  const candidates = [-4, -3, -2, -1, 0, 1, 2, 3].map((guess) => ({ deck: {}, guess, leftOut: 0 }));
  const { candidate, summary } = await searchEven(candidates, 200, async ({ guess }, games) => {
    const wins = Math.round(games / (1 + Math.exp(-guess - error)));
    return { games, sides: { villagers: { wins }, werewolves: { wins: games - wins } } };
  });
  expect([candidate.guess + error, summary.games]).toEqual([0, 200]);
});

test.each([3, 201, 6.5, '12'])('There are no decks for %j players', async (players) => {
  await expect(suggestDecks(players)).rejects.toThrow('"players" must be a whole number from 4 to 200.');
});
