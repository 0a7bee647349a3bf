// Writes what `werewolves suggest` gives into suggested-decks.json: for 4 to 30 players, or for the
// numbers of players given as arguments. It takes `--decks` as the command does. Run `npx tsc` first.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { suggestDecks } from 'werewolves-engine/simulate';

const [FEWEST, MOST] = [4, 30];
const filepath = fileURLToPath(new URL('suggested-decks.json', import.meta.url));
const style = { ...(await resolveConfig(filepath)), filepath };

const { values, positionals } = parseArgs({ options: { decks: { type: 'string' } }, allowPositionals: true });
const decks = values.decks === undefined ? undefined : Number(values.decks);
const asked = positionals.map(Number);
const all = Array.from({ length: MOST - FEWEST + 1 }, (_, place) => FEWEST + place);
const ratesOf = (sides) => Object.fromEntries(Object.entries(sides).map(([side, { rate }]) => [side, rate]));

for (const players of asked.length > 0 ? asked : all) {
  // On one thread the engine stays compiled from one table to the next.
  const suggestions = await suggestDecks(players, { decks, workers: 1 });
  const suggested = JSON.parse(readFileSync(filepath, 'utf8'));
  suggested[players] = suggestions.map(({ deck, sides }) => ({ deck, odds: ratesOf(sides) }));
  writeFileSync(filepath, await format(JSON.stringify(suggested), style));
  console.log(players, JSON.stringify(suggested[players]));
}
