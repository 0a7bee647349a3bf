// The part of the role kit that is public. Whatever is listed here must keep working.
export {
  // Definitions
  defineEvent,
  defineListener,
  defineRole,
  choiceRule,
  numberRule,
  switchRule,
  // Questions
  pickOptions,
  pickPlayers,
  reveal,
  tell,
  yesOrNo,
  naming,
  self,
  // States
  apply,
  ask,
  branch,
  // Queries
  accused,
  actionsOf,
  has,
  hasPower,
  inOffice,
  inPack,
  isActive,
  living,
  neighbours,
  pickedThisTurn,
  playerOf,
  rulesTonight,
  sideOf,
  timesUsed,
  winFor,
  // Log entries
  accuse,
  action,
  callVote,
  changeCard,
  endEvent,
  gainStatus,
  handOn,
  kill,
  loseStatus,
  makePublic,
  playEvent,
  showCard,
  spare,
} from '../roles/kit/index.js';
export type { Facts, Player, Scene } from '../roles/kit/index.js';
export type { Capabilities } from './core/capabilities.js';
export type { Draft } from './core/entries.js';
export type { Hook, Listener } from './core/listener.js';
export type { ListenerText } from './text/types.js';
