import { en } from '../../src/text/en/cards/cupid.js';
import { fr } from '../../src/text/fr/cards/cupid.js';
import {
  actionsOf,
  apply,
  branch,
  defineRole,
  gainStatus,
  has,
  kill,
  lastStanding,
  linkedBy,
  living,
  loseStatus,
  mayBeBorrowed,
  meeting,
  ownSide,
  pickedThisTurn,
  pickPlayers,
  playerOf,
  switchRule,
  tactics,
  tell,
  waking,
  type Facts,
  type Player,
  type Scene,
} from '../kit/index.js';

const spareEachOther = switchRule('loversSpareEachOther', false);
const winsWithLovers = switchRule('cupidWinsWithLovers', false);

const partnerOf = (game: Facts, player: Player) => linkedBy(game, player, 'lover');

function isInMixedCouple(game: Facts, player: Player): boolean {
  const partner = player.alive ? partnerOf(game, player) : undefined;
  return partner?.alive === true && ownSide(game, partner) !== ownSide(game, player);
}

const madeMixedCouple = (game: Facts, { id }: Player) =>
  actionsOf(game, 'cupid.link').some(
    ({ by, targets }) =>
      by.includes(id) && targets.some((lover) => isInMixedCouple(game, playerOf(game, lover))),
  );

const newCouple = ({ game }: Scene) =>
  pickedThisTurn(game, 'cupid.link').filter((player) => has(player, 'lover'));
const bereaved = (game: Facts) => living(game).filter((player) => partnerOf(game, player)?.alive === false);
const partnerLeft = ({ game }: Scene) =>
  game.deaths.some(({ player, cause }) => cause === 'left' && has(playerOf(game, player), 'lover'));

export const cupid = defineRole({
  card: 'cupid',
  introduced: false,
  villagePower: true,
  borrowable: true,
  houseRules: [spareEachOther, winsWithLovers],
  questions: {
    'cupid.link': pickPlayers({
      remembered: true,
      min: 2,
      max: 2,
      outcome: (_, [one, other]) =>
        one && other
          ? [gainStatus(one, 'lover', { value: other.id }), gainStatus(other, 'lover', { value: one.id })]
          : [],
    }),
    'cupid.loversWake': waking(newCouple, (scene) => meeting(scene, { status: 'lover' })),
    'cupid.loversSleep': tell({ by: newCouple }),
  },
  guards: { partnerLeft },
  effects: {
    endCouple: ({ game }) => game.players.flatMap((player) => loseStatus(player, 'lover')),
    breakHeart: ({ game }) => kill(game, bereaved(game), 'heartbreak'),
  },
  night: {
    nights: (table) => table.turn === 1 || mayBeBorrowed(table, 'cupid'),
    steps: ['cupid.link'],
    afterwards: ['cupid.loversWake', 'cupid.loversSleep'],
  },
  on: {
    grief: {
      when: ({ game }) => bereaved(game).length > 0,
      initial: 'bereaved',
      states: {
        bereaved: branch('partnerLeft', 'parting', 'heartbreak'),
        parting: apply('endCouple', 'done'),
        heartbreak: apply('breakHeart', 'done'),
      },
    },
  },
  can: {
    side: (game, player) =>
      isInMixedCouple(game, player) || (winsWithLovers.of(game) && madeMixedCouple(game, player))
        ? 'lovers'
        : undefined,
    spares(game, killer) {
      const player = partnerOf(game, killer);
      if (!player) return [];
      return [
        spareEachOther.of(game)
          ? { player, refusal: 'lover-against-lover' }
          : { player, warning: 'cupid.warning' },
      ];
    },
    refusesBallot: (game, voter, target) =>
      partnerOf(game, voter) === target ? 'lover-against-lover' : undefined,
    victory: (game) => lastStanding(game, 'lovers'),
  },
  bot: { alone: { 'cupid.link': tactics.byLot } },
  text: { en, fr },
});
