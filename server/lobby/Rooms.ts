import { matchMaker } from '@colyseus/core';
import { gameNamed } from '../../common/games/index.ts';
import { Refusal } from '../../common/refusals.ts';
import { type Admission, CLOSE_CODES } from '../../common/wire.ts';
import { Queues } from '../Queues.ts';
import type { Services } from '../services.ts';
import type { StoredTable } from '../storage/reads.ts';
import { admit } from '../table/admission.ts';
import type { Ticket } from '../table/Connections.ts';
import { listingOf } from '../table/internals.ts';
import type { TablePlan, TableRow } from '../table/row.ts';
import { Table } from '../table/Table.ts';
import type { TableRoom } from '../table/TableRoom.ts';

interface Settings {
  maxTables: number;
  /** What a proxy routes this server's sockets by, such as `s1/`; else empty. */
  socketPath: string;
}

/** The tables that this process runs, and the only source of seat reservations. */
export class Rooms {
  readonly maxTables: number;
  private readonly socketPath: string;
  private readonly live = new Map<string, TableRoom>();
  /** So that one stored table never gets two rooms. */
  private readonly byCode = new Queues();
  private opening = 0;

  constructor(
    private readonly services: Services,
    { maxTables, socketPath }: Settings,
  ) {
    this.maxTables = maxTables;
    this.socketPath = socketPath;
    const { cluster } = services;
    cluster.answer('open', async ({ code, plan, tickets }) => {
      const room = await this.open(code, plan);
      return room && Promise.all(tickets.map((ticket) => this.reserve(room, ticket)));
    });
    cluster.answer('join', async ({ code, ticket, request, maySit }) => {
      const room = await this.roomOf(code);
      await admit(room.dealer, ticket, request, maySit);
      return this.reserve(room, ticket);
    });
    cluster.answer('release', async ({ code, playerId, unless, meant }) =>
      (await this.roomOf(code)).dealer.leave(playerId, unless, meant),
    );
    cluster.answer('status', async ({ code }) => {
      const dealer = this.live.get(code)?.dealer;
      return dealer ? { phase: dealer.table.phase, waitsMs: dealer.seatWaitsMs } : null;
    });
    cluster.answer('close', async ({ code }) => (await this.roomOf(code)).dealer.close());
    cluster.on('playerChanged', (player) => {
      for (const { dealer } of this.live.values()) {
        const isHere = dealer.connections.has(player.id) || dealer.table.seatOf(player.id) >= 0;
        if (isHere) void dealer.updatePlayer(player);
      }
    });
    cluster.on('announcement', (announcement) => {
      for (const room of this.all) room.broadcast('announcement', { announcement });
    });
  }

  get count(): number {
    return this.live.size + this.opening;
  }

  get all(): TableRoom[] {
    return [...this.live.values()];
  }

  has(code: string): boolean {
    return this.live.has(code);
  }

  /** Their players join again, wherever each table is by then. */
  giveUpAll(): void {
    for (const room of this.all) void room.disconnect(CLOSE_CODES.joinAgain);
  }

  /** Closes a stored table that nobody has brought back, on any server. */
  closeIfStranded(code: string): Promise<void> {
    return this.byCode.run(code, async () => {
      if (matchMaker.getLocalRoomById(code)) return;
      const stored = await this.services.storage.claim(code);
      if (stored) await new Table(gameNamed(stored.row.game).rules, stored, this.services).close();
    });
  }

  private async reserve(room: TableRoom, ticket: Ticket): Promise<Admission> {
    // Colyseus would look for a closed room in other processes, for two seconds.
    const reservation =
      !room.isClosed &&
      (await matchMaker.reserveSeatFor(listingOf(room), {}, ticket).catch(() => null));
    if (!reservation) throw new Refusal('table_moved');
    // The SDK puts this after the address that it was given, so any host name and prefix work.
    reservation.processId = this.socketPath + reservation.processId;
    return { code: room.roomId, reservation };
  }

  private async open(code: string, plan: TablePlan): Promise<TableRoom | null> {
    if (this.count >= this.maxTables) throw new Refusal('server_full');
    const row: TableRow = { ...plan, code, nextSeed: this.services.newSeed() };
    this.opening += 1;
    const opened = this.byCode.run(code, async () => {
      const isFree = await this.services.storage.write({ type: 'open', code, row });
      return isFree ? this.create({ row, match: null }) : null;
    });
    return opened.finally(() => {
      this.opening -= 1;
    });
  }

  /** The live room, or a new one made from the stored table. No limit applies: no match may be lost. */
  private roomOf(code: string): Promise<TableRoom> {
    const { storage } = this.services;
    return this.byCode.run(code, async () => {
      const live = this.live.get(code);
      if (live) return live;
      const stored = await storage.claim(code);
      if (!stored) throw new Refusal((await storage.table(code)) ? 'table_moved' : 'no_such_table');
      // A room that is still closing would take a new one of the same id down with it.
      if (matchMaker.getLocalRoomById(code)) throw new Refusal('table_moved');
      return this.create(stored);
    });
  }

  private async create(stored: StoredTable): Promise<TableRoom> {
    const { code, game } = stored.row;
    if (matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN)
      throw new Refusal('table_moved');
    const onClosed = (): void => void this.live.delete(code);
    // Not `createRoom`, which picks a process by itself.
    await matchMaker.handleCreateRoom(game, { stored, onClosed });
    const room = matchMaker.getLocalRoomById(code) as TableRoom | undefined;
    if (!room || room.isClosed) throw new Refusal('table_moved');
    this.live.set(code, room);
    return room;
  }
}
