import type { Room } from '../../room/index.js';
import type { Locale } from '../../text/locales.js';
import type { ServerLimits } from '../limits.js';
import type { Command } from '../protocol.js';
import { Refused } from '../refusal.js';
import { roomKeyOf } from './for-clients.js';
import { isConnected, isOpenerGone } from './presence.js';
import type { GameRecord, RoomRecord, Seat } from './record.js';
import {
  botName,
  changingSeat,
  holderOf,
  mayWatch,
  seatOf,
  withNotice,
  withOpener,
  withoutSeat,
  withSeat,
} from './seats.js';

const KEPT_IDS = 32;

/** What a command can use besides the record. */
export interface Means {
  readonly now: number;
  readonly limits: ServerLimits;
  /** The sender's own language, if he has named one. */
  readonly locale?: Locale | undefined;
  /** Changes the game, and gives what is to be stored of it. */
  play(change: (game: Room) => void): GameRecord;
  start(bots: string[]): GameRecord;
}

function inLobby(room: RoomRecord): RoomRecord {
  if (room.game) throw new Refused('already-started');
  return room;
}

function playing(room: RoomRecord, means: Means, change: (game: Room) => void): RoomRecord {
  if (!room.game) throw new Refused('not-started');
  if (room.game.isOver) throw new Refused('game-over');
  return { ...room, game: means.play(change) };
}

function afterGame(room: RoomRecord): RoomRecord {
  if (!room.game) throw new Refused('not-started');
  if (!room.game.isOver) throw new Refused('game-not-over');
  return room;
}

/** A seat that was handed to a bot stays with it, unless its person is back. */
function started(room: RoomRecord, means: Means): RoomRecord {
  const bots = room.seats.filter(
    ({ id, tokenHash }) => tokenHash === null || (room.game?.bots.includes(id) && !isConnected(room, id)),
  );
  return { ...room, games: room.games + 1, game: means.start(bots.map(({ id }) => id)) };
}

function ordered(room: RoomRecord, ids: readonly string[]): RoomRecord {
  if (ids.length !== room.seats.length || new Set(ids).size < ids.length) throw new Refused('wrong-order');
  return { ...room, seats: ids.map((id) => seatOf(room, id)) };
}

function withBot(room: RoomRecord, { id, tokenHash }: Seat, isBot: boolean, means: Means): RoomRecord {
  if (!isBot && tokenHash === null) throw new Refused('no-phone');
  const changed = playing(room, means, (game) => game.setBot(id, isBot));
  return room.game?.bots.includes(id) === isBot
    ? changed
    : withNotice(changed, isBot ? 'to-bot' : 'from-bot', id);
}

function withClaimSettled(room: RoomRecord, number: string, isGranted: boolean, means: Means): RoomRecord {
  const claim = room.claims.find((each) => each.claim === number);
  if (!claim) throw new Refused('unknown-claim');
  if (!isGranted) return { ...room, claims: room.claims.filter((each) => each !== claim) };
  const { seat, tokenHash } = claim;
  return {
    ...withNotice(changingSeat(room, seat, { tokenHash, done: [] }), 'new-phone', seat),
    claims: room.claims.filter((each) => each.seat !== seat),
    game: room.game?.bots.includes(seat) ? means.play((game) => game.setBot(seat, false)) : room.game,
  };
}

function isForAnyone(command: Command, sender: Seat): boolean {
  if (command.type === 'set-bot') return command.seat === sender.id && !command.isBot;
  return command.type === 'pick' || command.type === 'leave' || command.type === 'take-over';
}

function obeyed(room: RoomRecord, sender: Seat, command: Command, means: Means): RoomRecord {
  switch (command.type) {
    case 'pick':
      return playing(room, means, (game) => {
        const result = game.submit(sender.id, command.value, {
          key: roomKeyOf(room, command.key),
          locale: means.locale,
        });
        if (!result.ok) throw result.error;
      });
    case 'leave':
      return withoutSeat(inLobby(room), sender.id);
    case 'take-over':
      if (!isOpenerGone(room, means.now, means.limits)) throw new Refused('opener-present');
      return withOpener(room, sender.id);
    case 'order':
      return ordered(inLobby(room), command.seats);
    case 'configure': {
      const { setup = room.setup, timing = room.timing, judge = room.judge } = command;
      return {
        ...inLobby(room),
        setup: setup as RoomRecord['setup'],
        timing,
        judge: judge === null ? null : seatOf(room, judge).id,
        locale: setup?.locale ?? room.locale,
      };
    }
    case 'add-bot':
      return withSeat(room, command.name ?? botName(room), null, means.limits.seats);
    case 'remove':
      return withoutSeat(inLobby(room), command.seat);
    case 'start':
      return started(inLobby(room), means);
    case 'pause':
    case 'resume':
    case 'end':
      return playing(room, means, (game) => game[command.type]());
    case 'set-bot':
      return withBot(room, seatOf(room, command.seat), command.isBot, means);
    case 'grant':
    case 'deny':
      return withClaimSettled(room, command.claim, command.type === 'grant', means);
    case 'rematch':
      return started(afterGame(room), means);
    case 'to-lobby':
      return { ...afterGame(room), game: null };
  }
}

/** The room after a command, or the same room if it was done before. A refusal is thrown before anything changes. */
export function afterCommand(
  room: RoomRecord,
  tokenHash: string | null,
  command: Command,
  means: Means,
): RoomRecord {
  const sender = holderOf(room, tokenHash);
  if (!sender) throw new Refused(mayWatch(room, tokenHash) ? 'not-seated' : 'bad-token');
  if (sender.done.includes(command.id)) return room;
  if (sender.id !== room.opener && !isForAnyone(command, sender)) throw new Refused('not-opener');
  const noted = changingSeat(room, sender.id, { done: [...sender.done, command.id].slice(-KEPT_IDS) });
  return obeyed({ ...noted, activeAt: means.now }, sender, command, means);
}
