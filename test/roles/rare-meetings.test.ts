import { describe, expect, test } from 'vitest';
import { createEngine, defineListener, gainStatus, listeners } from 'werewolves-engine';
import { engine as designed } from '../mutate/designer.js';
import { ATTACK, onDayTwo, sitDown, WOLF } from '../support/table.js';

const FATHER = 'accursed-wolf-father';
const INFECT = `${FATHER}.infect`;
const engineWith = (fields) =>
  createEngine([
    defineListener({
      id: 'own',
      inPlay: () => true,
      text: { en: { name: 'Own', description: 'Own.' } },
      ...fields,
    }),
    ...listeners,
  ]);

test('An infection makes the Cursed infected, and reaches a defence as an infection', () => {
  const kinds = [];
  const engine = engineWith({ can: { defence: (_, { kind }) => void kinds.push(kind) } });
  const table = sitDown({ Ann: FATHER, Bo: 'cursed' }, { engine }).night({ [ATTACK]: 'Bo', [INFECT]: 'Bo' });
  expect([table.player('Bo').infected, kinds]).toEqual([true, ['infection']]);
});

test('A Wild Child who has turned leaves the pack with his card', () => {
  const table = sitDown({ Ann: WOLF, Bo: 'wild-child', Cy: 'devoted-servant' });
  table.night({ 'wild-child.model': 'Di', [ATTACK]: 'Di' }).day({ vote: 'Bo', 'devoted-servant.swap': 'Cy' });
  expect(table.player('Bo').pack).toBe(false);
});

test('The Servant is not called again once she has traded', () => {
  const table = sitDown({ Ann: WOLF, Cy: 'devoted-servant' }, { rules: { revealCards: false } });
  table.night().day({ vote: 'Bo', 'devoted-servant.swap': 'Cy' }).night().day({ vote: 'Di' });
  expect(table.asked('devoted-servant.call').map(({ turn }) => turn)).toEqual([1]);
});

test('A card that comes back from the dead has one first night', () => {
  const table = sitDown({ Ann: WOLF, Bo: 'wolf-hound', Cy: 'robber' }, { engine: designed });
  table
    .night({ [ATTACK]: 'Bo' })
    .day()
    .night()
    .day()
    .night();
  expect(table.asked('wolf-hound.wake').map(({ actors }) => actors)).toEqual([[], ['Cy']]);
});

test('The Witch is not offered a werewolf who dies of the rusty sword', () => {
  const table = sitDown({ Ann: WOLF, Bo: WOLF, Cy: 'witch', Hal: 'knight-with-rusty-sword' });
  table.night({ [ATTACK]: 'Hal' }).day();
  expect(table.until('witch.heal', { [ATTACK]: 'Di' }).candidates).toEqual(['Di']);
});

test('A Witch who may not heal herself, and has no poison, is not woken for her own wound', () => {
  const table = sitDown({ Ann: WOLF, Bo: 'witch' }, { rules: { witchHealsSelf: false } });
  table.night({ 'witch.poison': 'Cy' }).day();
  expect(table.until('witch.wake', { [ATTACK]: 'Bo' }).actors).toEqual([]);
});

test.each(['angel', 'tanner'])('The %s wins alone', (card) => {
  const { game } = sitDown({ Ann: WOLF, Bo: card }).night().day({ vote: 'Bo' });
  expect(game.view().winner).toEqual({ side: card, players: ['Bo'] });
});

test('The village doesn’t win while only loners are left', () => {
  const cards = { Ann: WOLF, Bo: 'piper', Cy: 'prejudiced-manipulator' };
  const table = sitDown(cards, { size: 4, group: ['Ann', 'Bo'], rules: { piperCharms: 1 } });
  table.night({ [ATTACK]: 'Di', 'piper.charm': 'Ann' }).day({ vote: 'Ann' });
  expect(table.game.view().winner).toBeNull();
});

describe('The Scapegoat', () => {
  test('doesn’t spend Dissatisfaction, which waits for an execution', () => {
    const table = sitDown({ Ann: WOLF, Bo: 'scapegoat' }, { events: ['dissatisfaction'] });
    table.night().day({ vote: 'Cy' }).night().day({ 'event.draw': 'dissatisfaction' });
    expect([table.deaths().Bo, table.game.view().activeEvents]).toEqual(['scapegoat', ['dissatisfaction']]);
  });

  test.each([false, true])('is called in earnest at a tie (known: %s)', (known) => {
    const { note } = sitDown({ Ann: WOLF, Bo: 'scapegoat' }, { known }).until('scapegoat.call');
    expect(note).toBe('The Scapegoat has no choice in this.');
  });
});

test('A pardoned Idiot outlives the Elder, unless a house rule says otherwise', () => {
  const table = sitDown({ Ann: WOLF, Bo: 'elder', Cy: 'village-idiot' });
  expect(table.night().day({ vote: 'Cy' }).night().day({ vote: 'Bo' }).deaths()).toEqual({ Bo: 'vote' });
});

test('The Prince loses his pardon with the village’s powers', () => {
  const table = sitDown({ Ann: WOLF, Bo: 'elder', Cy: 'prince' });
  expect(table.night().day({ vote: 'Bo' }).night().day({ vote: 'Cy' }).deaths().Cy).toBe('vote');
});

test('Another status of the village takes no power away', () => {
  const engine = engineWith({
    effects: { fog: () => [gainStatus(null, 'fog', { public: true })] },
    on: { setup: { when: () => true, steps: ['fog'] } },
  });
  expect(sitDown({ Ann: WOLF, Bo: 'seer' }, { engine }).night().asked('seer.look')).toHaveLength(1);
});

test('The Big Bad Wolf can’t take a victim whom Backfire has saved from the pack', () => {
  const table = onDayTwo({ Ann: 'big-bad-wolf' }, { events: ['backfire'] }).day({ 'event.draw': 'backfire' });
  expect(table.until('big-bad-wolf.attack', { [ATTACK]: 'Bo' }).excluded.Bo).toBe('repeat-target');
});

test('The Hunter, and the hunters of the Full Moon, spare whom a card says they must', () => {
  const cards = { Ann: WOLF, Bo: 'hunter', Cy: 'pacifist' };
  const shot = sitDown(cards, { engine: designed }).until('hunter.shoot', { [ATTACK]: 'Bo' });
  const hunt = onDayTwo(cards, { engine: designed, events: ['full-moon-rising'] }).until(
    'full-moon-rising.attack',
    {
      'event.draw': 'full-moon-rising',
    },
  );
  expect([shot.excluded.Cy, hunt.excluded.Cy]).toEqual(['target-is-ally', 'target-is-ally']);
});

test('Those who have no friend are named for all to see', () => {
  const table = onDayTwo({ Ann: WOLF }, { events: ['great-distrust'] });
  table.day({ 'event.draw': 'great-distrust', 'great-distrust.friendless': 'Bo' });
  expect(table.game.log.find(({ action }) => action === 'great-distrust.friendless').secret).toBe(false);
});

test('The moderator decides who broke a rule of the debate', () => {
  const table = onDayTwo({ Ann: WOLF }, { events: ['eclipse'] });
  expect(table.until('eclipse.offenders', { 'event.draw': 'eclipse' }).decidedBy).toBe('moderator');
});

test.each(['two-sisters', 'three-brothers'])('The %s bring their house rule on their own', (card) => {
  expect(listeners.find(({ id }) => id === card).houseRules.map(({ id }) => id)).toEqual([
    'siblingsWakeEvery',
  ]);
});
