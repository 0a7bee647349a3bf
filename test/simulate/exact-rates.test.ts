import { expect, test } from 'vitest';
import { simulate } from 'werewolves-engine/simulate';
import { plainTable } from './tables.js';

const STANDARD_ERRORS = 3;

// Without a power nobody knows anything, so ballots come to an evenly drawn vote too. Any leak would raise the rate.
test.each([
  [4, 1, 'even', 1000, 1 / 3],
  [6, 1, 'even', 600, 7 / 15],
  [12, 2, 'even', 400, 0.3521],
  [6, 1, 'ballots', 400, 7 / 15],
])(
  'With %i players, %i in the pack and %s votes, %i games give the village’s exact rate',
  async (players, werewolves, vote, games, exact) => {
    const { sides, unfinished } = await simulate(plainTable(players, werewolves), {
      games,
      vote,
      seed: 1,
      workers: 1,
    });
    const tolerance = STANDARD_ERRORS * Math.sqrt((exact * (1 - exact)) / games);
    expect(Math.abs(sides.villagers.rate - exact)).toBeLessThan(tolerance);
    expect([sides.villagers.wins + sides.werewolves.wins, unfinished]).toEqual([games, 0]);
  },
);
