import { cpSync, existsSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { describeMafiaEvent, randomAgent, readRecording, runArena } from 'werewolves-engine/mafia';
import { Folder } from '../../src/mafia/arena/folder.js';
import { writePages } from '../../src/mafia/arena/page/pages.js';
import { folderWith } from '../cli/command.js';
import { BOTS, filesIn, flaky, modelOn, SMALL, steady } from './arena-support.js';
import { modelServer } from './model-server.js';
import { THOUGHT } from './providers.js';
import { boom, ofType } from './support.js';

const quiet = { onError: () => {} };
const named = ({ entrants }, name) => entrants.find((entrant) => entrant.name === name);
const against = (server, more = {}, model = {}) => ({
  ...SMALL,
  entrants: [BOTS[1], modelOn(server, model)],
  ...more,
});

test('each pair plays both sides of the same deals, and the figures are those of the recordings', async () => {
  const out = folderWith();
  const broken = { name: 'Broken', agent: () => ({ ...randomAgent(), vote: boom }) };
  const results = await runArena({ ...SMALL, games: 12, entrants: [...BOTS, broken] }, { out });
  const files = filesIn(out);
  expect(JSON.parse(files['results.json'])).toEqual(results);
  const games = results.games.map((game) => ({
    ...game,
    events: readRecording(files[game.recording]).events,
  }));
  expect(new Set(games.map(({ deal, town, mafia }) => `${deal} ${town} ${mafia}`)).size).toBe(12);
  const votes = [];
  for (const { deal, town, mafia, events } of games) {
    const { roles } = events[1];
    expect(roles).toEqual(games.find((game) => game.deal === deal).events[1].roles);
    for (const id in roles) expect(events[0].entrants[id]).toBe(roles[id] === 'mafia' ? mafia : town);
    const cast = ofType(events, 'VOTE_CAST').filter(
      ({ voterId }) => town === 'Dice' && roles[voterId] !== 'mafia',
    );
    votes.push(...cast.map(({ targetId }) => roles[targetId]));
  }
  const dice = named(results, 'Dice');
  expect(dice.votes).toMatchObject({
    cast: votes.length,
    onMafia: votes.filter((role) => role === 'mafia').length,
  });
  expect(dice.wins).toBe(games.filter((game) => game[game.winner] === 'Dice').length);
  expect(dice.byOpponent.Sleuth.wins + named(results, 'Sleuth').byOpponent.Dice.wins).toBe(4);
  const failed = games.flatMap(({ events }) => ofType(events, 'AGENT_FAILED')).length;
  expect([named(results, 'Broken').failures.error, dice.failures.error]).toEqual([failed, 0]);
});

test('two copies of one bot overlap, and stand clear of a worse one', async () => {
  const entrants = [...BOTS, { name: 'Twin', agent: 'heuristic' }];
  const roles = { mafia: 2, doctor: 1, sheriff: 1, villager: 3 };
  const [first, second, last] = (await runArena({ seed: 2, games: 90, roles, entrants })).entrants;
  expect(last.name).toBe('Dice');
  expect(first.interval.low).toBeLessThan(second.interval.high);
  expect(last.interval.high).toBeLessThan(second.interval.low);
});

test('too few games are rounded up, and the order of the entrants changes nothing', async () => {
  const told = [];
  const onError = (message) => told.push(message);
  const entrants = [...BOTS, { name: '__proto__', agent: 'random' }];
  const results = await runArena({ ...SMALL, games: 1, entrants }, { onError });
  expect(told).toEqual([expect.stringContaining('6 games will be played')]);
  expect(await runArena({ ...SMALL, games: 6, entrants: entrants.toReversed() })).toEqual(results);
});

test('an agent that can’t be made stops the arena, with the names of the pair', async () => {
  const entrants = [BOTS[0], { name: 'Broken', agent: boom }];
  await expect(runArena({ ...SMALL, entrants, concurrency: 2 })).rejects.toThrow(/^Broken \/ Dice: .*boom/);
});

describe('with a model', () => {
  test('tokens are counted and priced, and no key is sent unless the entrant names one', async () => {
    vi.stubEnv('OPENAI_API_KEY', 'sk-meant-for-another-server');
    const server = await modelServer(steady);
    const results = await runArena(against(server, {}, { prices: { input: 2, output: 30 } }));
    vi.unstubAllEnvs();
    const { length } = server.requests;
    expect(named(results, 'Tiny').tokens).toEqual({
      input: 100 * length,
      output: 10 * length,
      total: 110 * length,
      estimated: false,
    });
    expect(named(results, 'Tiny').cost).toBeCloseTo(0.0005 * length, 9);
    expect(server.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
  });

  test('a budget stops at the same game whatever the concurrency, and a larger one goes on', async () => {
    const server = await modelServer(steady);
    const out = folderWith();
    const arena = against(server, { games: 10, budget: { tokens: 4000 } });
    const results = await runArena(arena, { out });
    expect([results.status, named(results, 'Tiny').tokens.total]).toEqual([
      'budget',
      110 * server.requests.length,
    ]);
    expect(named(results, 'Tiny').tokens.total).toBeGreaterThanOrEqual(4000);
    expect(await runArena({ ...arena, concurrency: 8 })).toEqual(results);
    expect((await runArena({ ...arena, budget: { tokens: 1e9 } }, out)).games).toHaveLength(10);
  });

  test('a budget of money stops it too', async () => {
    const arena = against(
      await modelServer(steady),
      { budget: { money: 0.001 } },
      { prices: { input: 9, output: 9 } },
    );
    expect((await runArena(arena)).games).toHaveLength(2);
  });

  test.each([
    ['is down for a while', flaky((count) => count > 3 && count < 9)],
    [
      'asks for an hour',
      (asked, count) => (count === 3 ? asked.refuse(429, 'Later', 3_600_000) : steady(asked)),
    ],
    ['hangs', (asked, count) => count === 3 || steady(asked)],
  ])('a server that %s spoils a game, and changes no result', async (_, reply) => {
    const out = folderWith();
    const short = {
      games: 2,
      timing: { speech: 3000, voting: 0, votingPerVoter: 3000, night: 0, nightPerAgent: 3000 },
    };
    const results = await runArena(against(await modelServer(reply), short), { out, ...quiet });
    expect(filesIn(out)['unrated.log']).toContain('"entrant":"Tiny"');
    expect(results).toEqual(await runArena(against(await modelServer(steady), { games: 2 })));
  });

  test('a refused key puts off that entrant’s games, and the next run plays them', async () => {
    let isOpen = false;
    const server = await modelServer((asked) => (isOpen ? steady(asked) : asked.refuse(401, 'Bad key')));
    const arena = { ...SMALL, games: 6, entrants: [...BOTS, modelOn(server)], out: folderWith() };
    const first = await runArena(arena, quiet);
    expect([first.status, first.games.length, first.entrants[2].name]).toEqual(['outage', 2, 'Tiny']);
    isOpen = true;
    expect((await runArena(arena)).status).toBe('complete');
  });

  test('a model’s own refusals are rated as its failures', async () => {
    const results = await runArena(against(await modelServer(({ end }) => end('content_filter'))), quiet);
    const { failures, turns, cost } = named(results, 'Tiny');
    expect([results.status, failures.error, cost]).toEqual(['complete', turns, null]);
  });

  test('the page shows thoughts and speeches as text, even with no opening tag', async () => {
    const words = '<img src=x onerror=alert(1)></details>';
    const server = await modelServer((asked) =>
      asked.choices ? steady(asked) : asked.finish(THOUGHT, '</think>', words),
    );
    const out = folderWith();
    await runArena(against(server, { games: 2 }, { name: '<script>x</script>' }), { out });
    const page = filesIn(out)['index.html'];
    expect(page).toMatch(/&#60;img src=x[^<]*<\/span><\/p> ?<p class="thought">.{0,60}I must hide/);
    expect(page).not.toMatch(/<img|<script/);
    expect(JSON.stringify(server.requests.map(({ data }) => data.events))).not.toContain(THOUGHT);
  });
});

describe('the folder', () => {
  test.each([
    ['seed', { seed: 2 }],
    ['games', { games: 6 }],
    ['roles', { roles: { mafia: 1, doctor: 1, villager: 3 } }],
    ['entrants', { entrants: [BOTS[0], { name: 'Sleuth', agent: 'random' }] }],
  ])('of an arena with other %s is refused, and left as it was', async (field, change) => {
    const out = folderWith();
    await runArena(SMALL, { out });
    const before = filesIn(out);
    await expect(runArena({ ...SMALL, ...change }, { out })).rejects.toThrow(`different settings (${field})`);
    expect(filesIn(out)).toEqual(before);
  });

  test('is refused to a second arena while the first runs, and free again after its end', async () => {
    const out = folderWith();
    const [first, second] = await Promise.allSettled([runArena(SMALL, { out }), runArena(SMALL, { out })]);
    expect(second.reason).toMatchObject({
      code: 'invalid-save',
      message: expect.stringContaining('Another arena is running'),
    });
    expect(await runArena(SMALL, { out })).toEqual(first.value);
  });

  test('that another machine has locked is free after a minute with no sign of life', async () => {
    const out = folderWith({ 'werewolves-lock': '1 another-machine' });
    await expect(runArena(SMALL, { out })).rejects.toThrow('Another arena is running');
    const then = new Date(Date.now() - 61_000);
    utimesSync(join(out, 'werewolves-lock'), then, then);
    expect((await runArena(SMALL, { out })).status).toBe('complete');
  });

  test('with someone’s own page is refused', async () => {
    const out = folderWith({ 'index.html': 'Mine' });
    await expect(runArena(SMALL, { out })).rejects.toThrow('already holds index.html');
    expect(filesIn(out)).toEqual({ 'index.html': 'Mine' });
  });

  test('a recording that was cut short is played again, and a damaged one is named', async () => {
    const out = folderWith();
    const results = await runArena(SMALL, { out });
    const file = join(out, results.games[1].recording);
    writeFileSync(file, readFileSync(file, 'utf8').slice(0, 1500));
    expect(await runArena(SMALL, { out })).toEqual(results);
    writeFileSync(file, 'Oops');
    await expect(runArena(SMALL, { out })).rejects.toThrow('00002.jsonl');
  });

  test('games that outgrow the page go on further pages', async () => {
    const out = folderWith();
    const results = await runArena(SMALL, { out });
    writePages(new Folder(out, { kind: 'arena' }, 'en'), results, 'fr', 1);
    const files = filesIn(out);
    expect(files['index.html']).toMatch(/Partie 1<.*href="games\/page-2.html"/);
    expect(files['games/page-3.html']).toMatch(/Partie 3<.*href="..\/games\/page-4.html"/);
  });

  test('of the first release of arenas opens whole, with no game played again', async () => {
    const out = folderWith();
    cpSync('test/saves/arena-v1', out, { recursive: true });
    const stored = filesIn(out);
    // The sample's server is gone, and an aborted run asks it nothing.
    const results = await runArena(JSON.parse(stored['arena.json']), { out, signal: AbortSignal.abort() });
    expect(results).toMatchObject(JSON.parse(stored['results.json']));
    const recording = readRecording(stored['games/00001.jsonl']);
    expect(describeMafiaEvent(recording.events[0], recording)).toContain('(Tiny)');
  });
});

const model = (more) => ({ entrants: [BOTS[0], modelOn({ baseURL: 'http://127.0.0.1:1/v1' }, more)] });

test.each([
  [{ rounds: 3 }, 'no field "rounds". The fields are: seed, games, entrants'],
  [{ seed: undefined }, 'needs a "seed"'],
  [{ games: 10_001 }, 'from 1 to 10000'],
  [{ concurrency: 0 }, '"concurrency"'],
  [{ roles: { witch: 1 } }, 'The fields are: mafia, doctor'],
  [{ roles: { mafia: 3, villagers: 2 } }, 'fewer than the town'],
  [{ budget: { tokens: -1 } }, 'above 0'],
  [{ entrants: [BOTS[0]] }, 'list of 2 to 32'],
  [{ entrants: [BOTS[0], { name: 'DICE ', agent: 'random' }] }, 'Two entrants'],
  [{ entrants: [BOTS[0], { name: 'Bo', agent: 'clever' }] }, 'Bo: "clever" is not random'],
  [{ entrants: [BOTS[0], { ...BOTS[1], params: {} }] }, 'only for an agent model:NAME'],
  [model({ baseURL: undefined }), 'Tiny: A model needs "baseURL"'],
  [model({ base_url: 'http://127.0.0.1:2' }), 'comes twice'],
  [model({ temperature: 1 }), 'Entrant 2: there is no field "temperature"'],
  [model({ 'key-env': 'sk-typed-here' }), /^Tiny: The environment variable that "keyEnv" names is not set.$/],
  [model({ prices: { input: 1 } }), '"input" and "output"'],
  [{ ...model(), budget: { cost: 5 } }, 'needs this model’s "prices"'],
])('%j is refused before anything is written', async (change, message) => {
  const out = join(folderWith(), 'out');
  await expect(runArena({ ...SMALL, ...change }, { out })).rejects.toThrow(message);
  expect(existsSync(out)).toBe(false);
});
