import { describe, expect, test } from 'vitest';
import { attacksOn, createEngine, defineListener, listeners } from 'werewolves-engine';

/** A listener that strikes Ann with this cause on every night. */
const blow = (cause, before) =>
  defineListener({
    id: `blow-${cause}`,
    inPlay: () => true,
    can: { threats: (game) => [{ target: game.players[0], kind: 'certain', cause }] },
    causesBefore: before && { [cause]: before },
    text: { en: { name: cause, description: cause } },
  });

// None of the cards that bring `poison`, `rusty-sword` or `event` is in this engine.
const plain = listeners.filter(({ id }) => id.startsWith('simple-'));

function causeOfDeath(blows) {
  const players = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];
  const deck = [...Array(4).fill('simple-villager'), 'simple-werewolf'];
  const known = players.map((name, seat) => [name, deck[seat]]);
  const game = createEngine([...plain, ...blows]).createGame({ players, deck, known });
  while (game.prompt.phase !== 'day') expect(game.answer(game.prompt.kind === 'confirm' || []).ok).toBe(true);
  return game.view().players[0].cause;
}

test.each([
  ['werewolf-attack', [['poison'], ['werewolf-attack']]],
  ['poison', [['event'], ['rusty-sword'], ['poison']]],
  ['rusty-sword', [['event'], ['rusty-sword']]],
  ['event', [['curse'], ['event']]],
  ['curse', [['curse'], ['plague']]],
  ['curse', [['poison'], ['curse', 'poison']]],
  ['werewolf-attack', [['curse', 'poison'], ['werewolf-attack']]],
  ['plague', [['poison'], ['plague', 'curse'], ['curse', 'poison']]],
  ['plague', [['curse'], ['plague', 'curse']]],
])('a player dies of %s when struck by %j', (cause, blows) => {
  expect(causeOfDeath(blows.map((each) => blow(...each)))).toBe(cause);
});

describe('Two attacks in one night', () => {
  const twoBites = defineListener({
    id: 'two-bites',
    inPlay: () => true,
    can: { threats: (game) => attacksOn([game.players[0], game.players[0]]) },
    text: { en: { name: 'Two bites', description: 'Attacks the first seat twice.' } },
  });
  const engine = createEngine([...listeners, twoBites]);
  const players = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];
  const deck = ['elder', 'simple-werewolf', ...Array(3).fill('simple-villager')];
  const begin = (rules) =>
    engine.createGame({ players, deck, rules, known: players.map((name, seat) => [name, deck[seat]]) });
  function elderAtDaybreak(game) {
    while (game.prompt.phase !== 'day')
      expect(game.answer(game.prompt.kind === 'confirm' || []).ok).toBe(true);
    return game.view().players[0];
  }

  test('kill an Elder with one extra life', () => {
    expect(elderAtDaybreak(begin({}))).toMatchObject({ alive: false, cause: 'werewolf-attack' });
  });

  test('take two lives from an Elder who has them', () => {
    expect(elderAtDaybreak(begin({ elderExtraLives: 2 }))).toMatchObject({
      alive: true,
      powers: { 'elder.survive': 0 },
    });
  });

  test('spare him in a game that release 1 began, whose later answers rest on that', () => {
    const save = JSON.parse(JSON.stringify(begin({}).save()));
    delete save.log[0].setup.rules.packMayAttackItsOwn;
    expect(elderAtDaybreak(engine.restoreGame(save)).alive).toBe(true);
  });
});
