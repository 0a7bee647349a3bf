import { firstRepeat } from '../../core/base/lists.js';
import { nameKey } from '../../core/base/typed-text.js';
import type { Locale } from '../../text/types.js';
import { MODEL_TURN, TIMINGS, turnsOf } from '../core/timing.js';
import { ROLES } from '../core/types.js';
import { localeIn, parseOptions, type CheckedOptions } from '../options.js';
import { loadEntrant, type Entrant } from './entrant.js';
import { fieldsOf, isAmount, plainly, refusal } from './fields.js';
import { arenaText, type ArenaText } from './text.js';

const MOST = { games: 10_000, entrants: 32, concurrency: 64 };

const FIELDS = {
  seed: [],
  games: [],
  entrants: [],
  roles: [],
  concurrency: [],
  budget: [],
  names: [],
  timing: [],
  maxDays: [],
  locale: [],
};
const BUDGET = { tokens: ['maxTokens'], cost: ['money', 'dollars', 'usd', 'maxCost'] };

/** Tokens and money. */
export interface Spending {
  readonly tokens: number;
  readonly cost: number;
}

/** An arena that has been checked. */
export interface Plan {
  /** What every game has in common. */
  readonly table: CheckedOptions;
  readonly games: number;
  readonly concurrency: number;
  /** `Infinity` for no limit. */
  readonly budget: Spending;
  /** By name, so that their order in the file changes nothing. */
  readonly entrants: readonly Entrant[];
}

function counted(value: unknown, field: 'games' | 'concurrency', text: ArenaText): number {
  if (isAmount(value) && Number.isInteger(value) && value >= 1 && value <= MOST[field]) return value;
  throw refusal(text.errors.count(field, MOST[field]));
}

function budgetIn(given: unknown, entrants: readonly Entrant[], text: ArenaText): Spending {
  const { tokens, cost } =
    typeof given === 'number' ? { tokens: given } : fieldsOf(given, BUDGET, 'budget', text);
  const limit = (value: unknown) => {
    if (value === undefined || (isAmount(value) && value > 0)) return value ?? Infinity;
    throw refusal(text.errors.budget);
  };
  const unpriced = entrants.find(({ isModel, prices }) => isModel && !prices);
  if (cost !== undefined && unpriced) throw refusal(text.errors.at(unpriced.name, text.errors.noPrices));
  return { tokens: limit(tokens), cost: limit(cost) };
}

/** Checks an arena, and loads its entrants. Throws `invalid-setup`. */
export async function planOf(given: unknown, locale: Locale, modulesFrom: string): Promise<Plan> {
  const text = arenaText(locale);
  const {
    games,
    entrants: listed,
    concurrency = 1,
    budget = {},
    ...rest
  } = fieldsOf(given, FIELDS, text.whole, text);
  if (!Number.isSafeInteger(rest.seed)) throw refusal(text.errors.seed);
  const counts = {
    games: counted(games, 'games', text),
    concurrency: counted(concurrency, 'concurrency', text),
  };
  const timing = fieldsOf(rest.timing ?? {}, plainly(Object.keys(TIMINGS.normal)), 'timing', text);
  const options = {
    ...rest,
    roles: rest.roles === undefined ? undefined : fieldsOf(rest.roles, plainly(ROLES), 'roles', text),
    speed: 'instant',
    timing: { ...turnsOf(MODEL_TURN), ...timing },
  };
  // First in the reader's language, for its errors. The games' own must not depend on the machine.
  parseOptions({ ...options, locale });
  const gameLocale = localeIn(options);
  const table = parseOptions({ locale: gameLocale, ...options });

  if (!Array.isArray(listed) || listed.length < 2 || listed.length > MOST.entrants)
    throw refusal(text.errors.entrants(MOST.entrants));
  const entrants: Entrant[] = [];
  for (const entrant of listed)
    entrants.push(await loadEntrant(entrant, entrants.length + 1, { locale, gameLocale, modulesFrom }));
  const twice = firstRepeat(entrants.map(({ name }) => nameKey(name)));
  if (twice) throw refusal(text.errors.sameName(twice));
  entrants.sort((a, b) => (a.name < b.name ? -1 : 1));
  return { table, ...counts, budget: budgetIn(budget, entrants, text), entrants };
}

/** All that a folder's games depend on. The budget, the concurrency and the keys may change between runs. */
export const identityOf = ({ table, games, entrants }: Plan) => ({
  kind: 'arena',
  seed: table.seed,
  games,
  roles: table.deck,
  locale: table.locale,
  names: table.names,
  timing: table.timing,
  maxDays: table.maxDays ?? null,
  entrants: entrants.map(({ name, fingerprint }) => ({ name, fingerprint })),
});
