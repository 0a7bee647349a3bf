import { expect, test } from 'vitest';
import {
  attackedTonight,
  createEngine,
  deceased,
  extend,
  listeners,
  pickedThisTurn,
  pickPlayers,
  self,
  timesUsed,
} from 'werewolves-engine';
import { findPaths, runScript } from 'werewolves-engine/testing';
import { originOf } from '../../roles/kit/origins.js';

const setup = {
  players: ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'],
  deck: ['werewolf', 'seer', 'witch', 'hunter', 'defender', 'villager'],
};
const found = findPaths(setup);
const stored = JSON.parse(JSON.stringify(found.paths.map(({ script }) => script)));

const cardOf = (id) => listeners.find((listener) => listener.id === id);
const engineWith = (id, change) => createEngine([...listeners, extend(cardOf(id), change)]);
const hasVictim = ({ game }) => attackedTonight(game).length > 0;
const shooting = originOf(cardOf('hunter')).definition.on.death;
const hasDiedOf = ({ game, dead }, cause) =>
  deceased(game, dead, cause).some(({ card }) => card === 'hunter');

const BUGS = {
  'a healing potion that does nothing': ['witch', { can: { defence: () => undefined } }],
  'endless poison': ['witch', { guards: { canPoison: () => true } }],
  'an endless healing potion': ['witch', { guards: { canHeal: hasVictim } }],
  'a Witch who can’t heal herself': [
    'witch',
    {
      questions: {
        'witch.heal': pickPlayers({
          min: 0,
          max: 1,
          only: ({ game }) => attackedTonight(game),
          except: [self],
        }),
      },
    },
  ],
  'only one potion a night': [
    'witch',
    {
      guards: {
        canPoison: (scene) =>
          timesUsed(scene, 'witch.poison') === 0 && pickedThisTurn(scene.game, 'witch.heal').length === 0,
      },
    },
  ],
  'a Hunter who shoots as he leaves the game': [
    'hunter',
    {
      on: { death: { ...shooting, when: (scene) => shooting.when(scene) || hasDiedOf(scene, 'left') } },
    },
  ],
  'a poisoned Hunter who doesn’t shoot': [
    'hunter',
    {
      on: {
        death: {
          ...shooting,
          when: (scene) => shooting.when(scene) && !hasDiedOf(scene, 'poison'),
        },
      },
    },
  ],
};

const failsOn = (engine) => stored.some((script) => !runScript(script, { engine }).ok);

test.each(Object.entries(BUGS))('stored scripts catch %s', (_, [id, change]) => {
  expect(failsOn(engineWith(id, change))).toBe(true);
});

test('they pass with the cards unknown or known, and on a card that is only reworded', () => {
  const engine = engineWith('witch', { text: { en: { lines: { 'witch.wake': { say: 'Up, Witch!' } } } } });
  for (const options of [{}, { known: true }, { engine }])
    expect(stored.flatMap((script) => runScript(script, options).failures)).toEqual([]);
});

test('they are few, each has its own title, and the deck has no hole', () => {
  expect(stored.length).toBeLessThan(25);
  expect(new Set(stored.map(({ title }) => title)).size).toBe(stored.length);
  expect(found).toMatchObject({ findings: [], stoppedAtLimit: false });
});

test('outcomes are told in a designer’s words', () => {
  expect(found.outcomes.covered).toEqual(
    expect.arrayContaining([
      '"werewolves.attack" and "witch.heal" meet on one player',
      'Witch: "witch.heal" was used, and is not offered on a later turn',
      'Witch: the capability "defence" applies',
      'Defender: "defender.protect" refuses a player as repeat-target',
      'Hunter: the hook "death" follows a death by poison',
      'A win for the village at Dawn',
    ]),
  );
  expect(found.outcomes.left).toContain('Sheriff: acts at the hook "tie"');
});
