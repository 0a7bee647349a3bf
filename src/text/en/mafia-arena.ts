import { counted } from './plural.js';

/** An arena's errors, its results and its page. */
export const arena = {
  whole: 'The arena',
  entrant: (place: number) => `Entrant ${place}`,
  errors: {
    at: (place: string, message: string) => `${place}: ${message}`,
    notAnObject: (place: string, known: string) => `${place}: expected fields, among ${known}.`,
    unknownField: (place: string, field: string, known: string) =>
      `${place}: there is no field "${field}". The fields are: ${known}.`,
    twice: (place: string, field: string) => `${place}: "${field}" comes twice.`,
    seed: 'An arena needs a "seed", which is a whole number.',
    count: (field: string, most: number) => `"${field}" is a whole number from 1 to ${most}.`,
    entrants: (most: number) => `"entrants" is a list of 2 to ${most}, each with a "name" and an "agent".`,
    name: (limit: number) => `"name" is a text of 1 to ${limit} characters.`,
    sameName: (name: string) => `Two entrants are called "${name}".`,
    agent: '"agent" is random, heuristic, model:NAME or the path of a module.',
    noSuchAgent: (agent: string) =>
      `"${agent}" is not random, heuristic, model:NAME or a file that can be read.`,
    brokenModule: (path: string, cause: string) => `${path} can’t be loaded: ${cause}`,
    notAnAgent: (path: string) =>
      `The default export of ${path} must be an agent, with act, vote and say, or a function that returns one.`,
    onlyForModels: (field: string) => `"${field}" is only for an agent model:NAME.`,
    noBaseUrl: 'A model needs "baseURL", the address of its server.',
    noKey: 'The environment variable that "keyEnv" names is not set.',
    prices: '"prices" gives "input" and "output": numbers, for a million tokens.',
    budget: '"budget" gives "tokens", "cost" or both: numbers above 0.',
    noPrices: 'A budget of money needs this model’s "prices".',
    out: '"out" is the path of a folder.',
    notOurs: (folder: string, file: string) =>
      `${folder} already holds ${file}, from something else. Nothing was changed: choose another folder.`,
    different: (folder: string, fields: string) =>
      `${folder} holds games with different settings (${fields}). Nothing was changed: choose another folder, or go back to those settings.`,
    inUse: (folder: string) =>
      `${folder} is in use. Another arena is running there, or a series. Wait for its end, or choose another folder.`,
    tooNew: (folder: string) => `${folder} was written by a newer release. Upgrade werewolves-engine.`,
  },
  spoiled: (name: string, cause: string) =>
    `${name}’s server spoiled a game, which will be played again: ${cause}`,
  givenUp: (name: string, cause: string) => `${name}’s games are put off until the next run: ${cause}`,
  roundedUp: (games: number) =>
    `${games} games will be played, so that each pair plays both sides of a deal.`,
  summary: (games: number, planned: number, seed: number) =>
    `${counted(games, 'rated game')}${games < planned ? ` out of ${planned}` : ''}, from the seed ${seed}`,
  status: {
    budget: 'The budget is spent. Raise it and run the arena again to go on.',
    interrupted: 'The arena was stopped. Run it again to go on.',
    outage: 'A server failed, so some games are missing. Run the arena again to play them.',
  },
  unsound: (name: string, rate: string) =>
    `${name} failed ${rate} of its turns, where the defaults played in its place.`,
  range: (low: number, high: number) => `${low} to ${high}`,
  columns: {
    entrant: 'Entrant',
    rating: 'Rating',
    interval: '95% interval',
    wins: 'Wins',
    votes: 'Votes on mafia',
    failures: 'Failures',
    tokens: 'Tokens',
    cost: 'Cost',
  },
  page: {
    title: 'Mafia arena',
    leaderboard: 'Leaderboard',
    aboutRatings:
      'Each bar is a 95% interval, and the dotted line is the mean. Where bars overlap, the order may be luck.',
    headToHead: 'Head to head',
    aboutHeadToHead: 'How often the row beat the column, over both sides of the same deals.',
    sides: 'Ratings by side',
    roles: 'Wins by role',
    aboutRoles: 'The town’s roles win together, but don’t survive alike.',
    aboutSides: (odds: string) => `Between two average entrants, the town’s chance is ${odds}.`,
    ratingAs: { town: 'Rating as town', mafia: 'Rating as mafia' },
    survives: (rate: string) => `${rate} survive`,
    conduct: 'Votes, failures and costs',
    aboutConduct: 'Votes are those cast as the town, and failures are counted in turns. ≈ marks an estimate.',
    outOf: (part: number, whole: number) => `${part} of ${whole}`,
    games: 'Games',
    game: (number: number) => `Game ${number}`,
    deal: (number: number) => `Deal ${number}`,
    side: { town: 'town', mafia: 'mafia' },
    against: 'against',
    wins: (name: string) => `${name} wins`,
    noWinner: 'no winner',
    more: 'More games',
  },
};
