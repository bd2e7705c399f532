// Opening tables and letting players in: the only source of seat reservations.
import { randomInt } from 'node:crypto';
import { matchMaker } from '@colyseus/core';
import { CODE_ALPHABET, CODE_LENGTH } from '../../common/codes.ts';
import { GAMES, type GameName } from '../../common/games/index.ts';
import { Refusal } from '../../common/refusals.ts';
import {
  type Admission,
  HOUSE_ID_PREFIX,
  type JoinRequest,
  type Player,
  type TableRequest,
} from '../../common/wire.ts';
import type { Services } from '../services.ts';
import type { Ticket } from '../table/Connections.ts';
import { freshSeat, type Seat, type TableRow } from '../table/Table.ts';
import type { TableRoom } from '../table/TableRoom.ts';

function randomCode(): string {
  const letter = (): string => CODE_ALPHABET.charAt(randomInt(CODE_ALPHABET.length));
  return Array.from({ length: CODE_LENGTH }, letter).join('');
}

function houseSeat(seat: number): Seat {
  return freshSeat({ id: `${HOUSE_ID_PREFIX}${seat}`, name: 'The House', bot: true });
}

export async function openTable(
  services: Services,
  host: Player,
  { game, visibility, opponent }: TableRequest & { game: GameName },
): Promise<Admission> {
  let code = randomCode();
  while (matchMaker.getLocalRoomById(code)) code = randomCode();

  const seats = Array.from({ length: GAMES[game].rules.seats }, (_, seat) => {
    if (seat === 0) return freshSeat(host);
    return opponent === 'house' ? houseSeat(seat) : null;
  });
  const row: TableRow = {
    code,
    game,
    visibility: visibility ?? (opponent ? 'private' : 'public'),
    hostId: host.id,
    seats,
    nextSeed: services.newSeed(),
  };
  const room = await matchMaker.createRoom(game, { row });
  return { code, reservation: await matchMaker.reserveSeatFor(room, {}, { player: host }) };
}

export async function joinTable(
  code: string,
  player: Player,
  request: JoinRequest,
): Promise<Admission> {
  const room = await matchMaker.getRoomById(code);
  if (!room) throw new Refusal('no_such_table');

  const ticket: Ticket = { player, tab: request.tab };
  const reason = await matchMaker.remoteRoomCall<TableRoom, 'admit'>(code, 'admit', [
    ticket,
    request,
  ]);
  if (reason) throw new Refusal(reason);
  return { code, reservation: await matchMaker.reserveSeatFor(room, {}, ticket) };
}
