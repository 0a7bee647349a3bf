/** How many answers a search for paths tries, unless it is told otherwise. */
export const DEFAULT_LIMIT = 5000;
