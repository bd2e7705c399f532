import { matchMaker } from '@colyseus/core';
import { Refusal } from '../../common/refusals.ts';
import { type Admission, CLOSE_CODES } from '../../common/wire.ts';
import type { Ticket } from '../base/login.ts';
import type { LiveTable } from '../table/LiveTable.ts';
import type { TransportHooks } from './hooks.ts';
import { listingOf } from './internals.ts';
import type { TableRoom } from './TableRoom.ts';

/** Gives a table a Colyseus room when its first player comes, and is the only source of reservations. */
export class ColyseusTransport {
  private readonly rooms = new WeakMap<LiveTable, Promise<TableRoom>>();

  constructor(
    /** The path prefix by which a proxy routes sockets to this server, such as `s1/`; otherwise empty. */
    private readonly socketPath: string,
    private readonly hooks: TransportHooks,
  ) {}

  async reserve(table: LiveTable, ticket: Ticket): Promise<Admission> {
    const room = await this.roomOf(table);
    // Colyseus would look for a closed room in other processes, for two seconds.
    const reservation =
      !table.isClosed &&
      (await matchMaker.reserveSeatFor(listingOf(room), {}, ticket).catch(() => null));
    if (!reservation) throw new Refusal('table_moved');
    // The SDK puts this after the address that it was given, so any host name and prefix work.
    reservation.processId = this.socketPath + reservation.processId;
    return { code: table.code, reservation };
  }

  private roomOf(table: LiveTable): Promise<TableRoom> {
    let room = this.rooms.get(table);
    if (!room) {
      room = this.create(table);
      this.rooms.set(table, room);
      room.catch(() => this.rooms.delete(table));
    }
    return room;
  }

  private async create(table: LiveTable): Promise<TableRoom> {
    const isStopping = matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN;
    // A room that is still closing would also dispose of a new room with the same id.
    if (isStopping || table.isClosed || matchMaker.getLocalRoomById(table.code))
      throw new Refusal('table_moved');
    // Not `createRoom`, which picks a process by itself.
    await matchMaker.handleCreateRoom(table.runner.table.game.name, { table, ...this.hooks });
    const room = matchMaker.getLocalRoomById(table.code) as TableRoom | undefined;
    if (!room) throw new Refusal('table_moved');
    // The table may have closed before the room subscribed to it.
    if (table.isClosed) void room.disconnect(CLOSE_CODES.joinAgain);
    return room;
  }
}
