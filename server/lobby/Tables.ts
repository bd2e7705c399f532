import { randomInt } from 'node:crypto';
import { type IRoomCache, matchMaker } from '@colyseus/core';
import { CODE_ALPHABET, CODE_LENGTH } from '../../common/codes.ts';
import { gameNamed } from '../../common/games/index.ts';
import { SIZES } from '../../common/limits.ts';
import { Refusal } from '../../common/refusals.ts';
import {
  type Admission,
  HOUSE_ID_PREFIX,
  type JoinRequest,
  type Player,
  type TableRequest,
} from '../../common/wire.ts';
import { Queues } from '../Queues.ts';
import type { Services } from '../services.ts';
import type { Ticket } from '../table/Connections.ts';
import { freshSeat, type Seat, type TableRow } from '../table/row.ts';
import { Table } from '../table/Table.ts';
import type { TableRoom } from '../table/TableRoom.ts';

function randomCode(): string {
  const letter = (): string => CODE_ALPHABET.charAt(randomInt(CODE_ALPHABET.length));
  return Array.from({ length: CODE_LENGTH }, letter).join('');
}

function firstSeats(host: Player, { game, opponent }: TableRequest): (Seat | null)[] {
  return Array.from({ length: gameNamed(game).rules.seats }, (_, seat) => {
    if (seat === 0) return freshSeat(host);
    const house = { id: `${HOUSE_ID_PREFIX}${seat}`, name: 'The House', bot: true };
    return opponent === 'house' ? freshSeat(house) : null;
  });
}

/** Opens tables, brings stored ones back, and lets players in: the only source of seat reservations. */
export class Tables {
  /** So that a player's racing requests cannot all pass the count of their seats. */
  private readonly byPlayer = new Queues();
  /** So that one stored table never gets two rooms. */
  private readonly byCode = new Queues();
  private opening = 0;

  constructor(
    private readonly services: Services,
    private readonly maxTables: number,
  ) {}

  open(host: Player, request: TableRequest): Promise<Admission> {
    return this.byPlayer.run(host.id, async () => {
      if (!(await this.maySit(host))) throw new Refusal('too_many_tables');
      if (matchMaker.stats.local.roomCount + this.opening >= this.maxTables)
        throw new Refusal('server_full');
      this.opening += 1;
      try {
        return await this.reserve(await this.openRoom(host, request), { player: host });
      } finally {
        this.opening -= 1;
      }
    });
  }

  join(code: string, player: Player, request: JoinRequest): Promise<Admission> {
    return this.byPlayer.run(player.id, async () => {
      const room = await this.byCode.run(code, () => this.roomOf(code));
      const ticket: Ticket = { player, tab: request.tab };
      const args = [ticket, request, await this.maySit(player)];
      if (!matchMaker.getLocalRoomById(code)) throw new Refusal('table_moved');
      const reason = await matchMaker.remoteRoomCall<TableRoom, 'admit'>(code, 'admit', args);
      if (reason) throw new Refusal(reason);
      return this.reserve(room, ticket);
    });
  }

  /** Closes a stored table that nobody has brought back. */
  closeIfStranded(code: string): Promise<void> {
    return this.byCode.run(code, async () => {
      if (matchMaker.getLocalRoomById(code)) return;
      const stored = await this.services.storage.claim(code);
      if (stored) await new Table(gameNamed(stored.row.game).rules, stored, this.services).close();
    });
  }

  private async maySit(player: Player): Promise<boolean> {
    return (await this.services.storage.tablesOf(player.id)).length < SIZES.tablesPerPlayer;
  }

  private async openRoom(host: Player, request: TableRequest): Promise<IRoomCache> {
    const { game, visibility = request.opponent ? 'private' : 'public' } = request;
    const code = randomCode();
    const seats = firstSeats(host, request);
    const row: TableRow = {
      code,
      game,
      visibility,
      hostId: host.id,
      seats,
      nextSeed: this.services.newSeed(),
    };
    const room = await this.byCode.run(code, async () => {
      const isFree = await this.services.storage.write({ type: 'open', code, row });
      return isFree ? matchMaker.createRoom(game, { stored: { row, match: null } }) : null;
    });
    return room ?? this.openRoom(host, request);
  }

  /** The live room, or a new one made from the stored table. No limit applies: no match may be lost. */
  private async roomOf(code: string): Promise<IRoomCache> {
    const live = await matchMaker.getRoomById(code);
    if (live) return live;
    // A room that is still closing would take a new one of the same id down with it.
    if (matchMaker.getLocalRoomById(code)) throw new Refusal('table_moved');
    const stored = await this.services.storage.claim(code);
    if (!stored) throw new Refusal('no_such_table');
    return matchMaker.createRoom(stored.row.game, { stored });
  }

  private async reserve(room: IRoomCache, ticket: Ticket): Promise<Admission> {
    try {
      return { code: room.roomId, reservation: await matchMaker.reserveSeatFor(room, {}, ticket) };
    } catch {
      // Rooms have no limit of clients, so this one has just closed.
      throw new Refusal('table_moved');
    }
  }
}
