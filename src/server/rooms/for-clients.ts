import type { RoomPublicView, RoomView } from '../../room/index.js';
import type { ServerLimits } from '../limits.js';
import type { RoomInfo } from '../protocol.js';
import { isConnected, isOpenerGone } from './presence.js';
import type { RoomRecord } from './record.js';

/** Built field by field, so that nothing new in the record can reach a client by itself. */
export function infoOf(room: RoomRecord, now: number, limits: ServerLimits): RoomInfo {
  const { game } = room;
  return {
    code: room.code,
    stage: game ? (game.isOver ? 'over' : 'playing') : 'lobby',
    games: room.games,
    locale: room.locale,
    seats: room.seats.map(({ id, name, tokenHash }) => ({
      id,
      name,
      isBot: game ? game.bots.includes(id) : tokenHash === null,
      hasPhone: tokenHash !== null,
      isConnected: isConnected(room, id),
    })),
    opener: room.opener,
    isOpenerGone: isOpenerGone(room, now, limits),
    setup: room.setup,
    timing: room.timing,
    judge: room.judge,
    claims: room.claims.map(({ claim, seat }) => ({ claim, seat })),
    notices: room.notices,
  };
}

// Each game counts its questions anew, so a key also names the game.
const prefixOf = ({ games }: RoomRecord) => `${games}:`;

/** The game's own key in a client's, or one that fits no question. */
export const roomKeyOf = (room: RoomRecord, key: string): string =>
  key.startsWith(prefixOf(room)) ? key.slice(prefixOf(room).length) : '';

/** What a player's view has besides the public one, as JSON fields that each follow a comma. */
export function ownFields(room: RoomRecord, { me, news, ask }: RoomView): string {
  const own: Omit<RoomView, keyof RoomPublicView> = {
    me,
    news,
    ask: ask && { ...ask, key: prefixOf(room) + ask.key },
  };
  return `,${JSON.stringify(own).slice(1, -1)}`;
}
