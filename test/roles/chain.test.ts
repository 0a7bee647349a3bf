import { expect, test } from 'vitest';
import { ATTACK, sitDown, WOLF } from '../support/table.js';

test('A Sheriff both eaten and poisoned dies once, and names one heir', () => {
  const table = sitDown({ Ann: WOLF, Bo: 'witch' }).night().day({ 'sheriff.elect': 'Cy' });
  table.night({ [ATTACK]: 'Cy', 'witch.poison': 'Cy', 'sheriff.successor': 'Di' });
  expect(table.deaths()).toEqual({ Cy: 'werewolf-attack' });
  expect(table.asked('sheriff.successor')).toHaveLength(1);
  expect([table.player('Cy').titles, table.player('Di').titles]).toEqual([[], ['sheriff']]);
});

test('The heir is named only when nobody else dies, so the Hunter’s target is no candidate', () => {
  const table = sitDown({ Ann: WOLF, Bo: 'hunter' }).night();
  const heir = table.until('sheriff.successor', { 'sheriff.elect': 'Bo', vote: 'Bo', 'hunter.shoot': 'Cy' });
  expect(heir.excluded).toEqual({ Bo: 'target-is-dead', Cy: 'target-is-dead' });
});

test('A tie-break still pardons the Idiot', () => {
  const table = sitDown({ Ann: WOLF, Bo: 'village-idiot' }, { rules: { tie: 'sheriff' } }).night();
  table.day({ 'sheriff.elect': 'Cy', vote: [], 'sheriff.tiebreak': 'Bo' });
  expect(table.game.publicView().players[1]).toMatchObject({
    alive: true,
    card: 'village-idiot',
    canVote: false,
  });
});

test('A tie-break still sets off the Elder’s revenge', () => {
  const table = sitDown({ Ann: WOLF, Bo: 'elder', Di: 'seer' }, { rules: { tie: 'sheriff' } }).night();
  table.day({ 'sheriff.elect': 'Cy', vote: [], 'sheriff.tiebreak': 'Bo' }).night();
  expect(table.deaths()).toEqual({ Bo: 'vote' });
  expect(table.game.view().statuses).toEqual(['powers-lost']);
  expect(table.asked('seer.look', 2)).toEqual([]);
});

test('A tie-break still lets the Servant step forward', () => {
  const table = sitDown({ Ann: WOLF, Bo: 'hunter', Di: 'devoted-servant' }, { rules: { tie: 'sheriff' } });
  table.night().day({ 'sheriff.elect': 'Cy', 'sheriff.tiebreak': 'Bo', 'devoted-servant.swap': 'Di' });
  expect(table.deaths()).toEqual({ Bo: 'vote' });
  expect(table.player('Di').card).toBe('hunter');
});

test('Poison works on a night with no attack', () => {
  const table = sitDown({ Ann: WOLF, Bo: 'witch' }).night({ [ATTACK]: [], 'witch.poison': 'Cy' });
  expect(table.deaths()).toEqual({ Cy: 'poison' });
  expect(table.asked('witch.heal')).toEqual([]);
});

test('An attacked Witch is woken, and her poison outlives her', () => {
  const table = sitDown({ Ann: WOLF, Bo: 'witch', Cy: WOLF });
  expect(table.until('witch.heal', { [ATTACK]: 'Bo' })).toMatchObject({ actors: ['Bo'], candidates: ['Bo'] });
  expect(table.night({ 'witch.poison': 'Cy' }).deaths()).toEqual({ Bo: 'werewolf-attack', Cy: 'poison' });
});

test('The night’s dead are announced together, in seat order, in the same words whoever killed whom', () => {
  const dawn = (eaten, poisoned) =>
    sitDown({ Ann: WOLF, Bo: 'witch' }).night({ [ATTACK]: eaten, 'witch.poison': poisoned });
  expect(dawn('Gus', 'Cy').asked('deaths.announce')).toMatchObject([{ about: ['Cy', 'Gus'] }]);
  expect(dawn('Gus', 'Cy').said()).toEqual(dawn('Cy', 'Gus').said());
});

test('A heartbreak comes before the cards are turned over, and the shot after', () => {
  const table = sitDown({ Ann: WOLF, Bo: 'hunter', Cy: 'cupid' }, { known: true });
  table.night({ 'cupid.link': ['Bo', 'Di'], [ATTACK]: 'Di', 'hunter.shoot': 'Ed' });
  const dawn = table.prompts.filter(({ phase }) => phase === 'dawn');
  expect(dawn.map(({ id, about }) => [id, ...about].join(' '))).toEqual([
    'deaths.announce Di',
    'deaths.announce Bo',
    'deaths.cards Di Bo',
    'hunter.shoot Bo',
    'deaths.announce Ed',
    'deaths.cards Ed',
  ]);
});

test('A Sheriff whose death gives the werewolves parity names an heir by day, but not at dawn', () => {
  const atDawn = sitDown({ Ann: WOLF, Bo: WOLF }, { size: 5 }).night().day({ 'sheriff.elect': 'Cy' });
  atDawn.night({ [ATTACK]: 'Cy' });
  const byDay = sitDown({ Ann: WOLF, Bo: WOLF }, { size: 5 })
    .night()
    .day({ 'sheriff.elect': 'Cy', vote: 'Cy' });
  expect([atDawn, byDay].map((table) => table.asked('sheriff.successor').length)).toEqual([0, 1]);
  expect([atDawn, byDay].map(({ game }) => game.view().winner.side)).toEqual(['werewolves', 'werewolves']);
});

test('The bear doesn’t growl over a finished game', () => {
  const table = sitDown({ Ann: WOLF, Bo: 'bear-tamer', Cy: WOLF }, { size: 5 }).night({ [ATTACK]: 'Ed' });
  expect(table.game.prompt.phase).toBe('over');
  expect(table.asked('bear-tamer.growl')).toEqual([]);
});

test('A tie kills the Scapegoat before the Sheriff can break it', () => {
  const table = sitDown({ Ann: WOLF, Bo: 'scapegoat' }, { rules: { tie: 'sheriff' } }).night();
  expect(table.day({ 'sheriff.elect': 'Cy', vote: [] }).deaths()).toEqual({ Bo: 'scapegoat' });
  expect(table.asked('sheriff.tiebreak')).toEqual([]);
});

test('A Scapegoat with both titles bans, then names a Sheriff, then an Executioner', () => {
  const table = sitDown({ Ann: WOLF, Bo: 'scapegoat' }, { events: ['executioner'] });
  table.night().day({ 'sheriff.elect': 'Bo', vote: 'Hal' }).night();
  table.day({ 'event.draw': 'executioner', 'executioner.elect': 'Bo', vote: [] });
  expect(table.prompts.slice(-4, -1).map(({ id }) => id)).toEqual([
    'scapegoat.ban',
    'sheriff.successor',
    'executioner.successor',
  ]);
});
