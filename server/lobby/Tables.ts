import { randomInt } from 'node:crypto';
import { type IRoomCache, matchMaker } from '@colyseus/core';
import { CODE_ALPHABET, CODE_LENGTH } from '../../common/codes.ts';
import { gameNamed } from '../../common/games/index.ts';
import { SIZES } from '../../common/limits.ts';
import { Refusal } from '../../common/refusals.ts';
import {
  type Admission,
  housePlayer,
  type JoinRequest,
  type Player,
  type TableRequest,
} from '../../common/wire.ts';
import type { Login } from '../players/Logins.ts';
import { Queues } from '../Queues.ts';
import type { Services } from '../services.ts';
import { shownRating } from '../standings/glicko.ts';
import type { Ticket } from '../table/Connections.ts';
import type { Stage } from '../table/Dealer.ts';
import { listingOf } from '../table/internals.ts';
import { freshSeat, type Seat, type TableRow } from '../table/row.ts';
import { Table } from '../table/Table.ts';
import type { TableRoom } from '../table/TableRoom.ts';

function randomCode(): string {
  const letter = (): string => CODE_ALPHABET.charAt(randomInt(CODE_ALPHABET.length));
  return Array.from({ length: CODE_LENGTH }, letter).join('');
}

type Plan = Omit<TableRow, 'code' | 'nextSeed'>;

function planOf(host: Seat, request: TableRequest): Plan {
  const { game, opponent, clockFactor = 1, visibility = opponent ? 'private' : 'public' } = request;
  if (clockFactor !== 1 && visibility !== 'private')
    throw new Refusal({
      code: 'bad_input',
      message: 'Only a private table can have a longer clock.',
    });
  const seats = Array.from({ length: gameNamed(game).rules.seats }, (_, seat) => {
    if (seat === 0) return host;
    return opponent === 'house' ? freshSeat(housePlayer(seat, request.strength)) : null;
  });
  return {
    game,
    visibility,
    hostId: host.player.id,
    seats,
    terms: { quick: false, clockFactor, removedIds: [] },
  };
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

  open(host: Login, request: TableRequest): Promise<Admission> {
    const { player } = host;
    return this.byPlayer.run(player.id, async () => {
      await this.checkMaySit(player);
      const [rating] = await this.services.storage.standings.ratingsOf([player.id], request.game);
      return this.reserve(
        await this.openRoom(planOf(freshSeat(player, shownRating(rating)), request)),
        host,
      );
    });
  }

  openQuick(game: string, seats: Seat[]): Promise<IRoomCache> {
    const terms = { quick: true, clockFactor: 1, removedIds: [] };
    return this.openRoom({ game, visibility: 'public', hostId: '', seats, terms });
  }

  join(code: string, login: Login, request: JoinRequest): Promise<Admission> {
    const ticket: Ticket = { ...login, tab: request.tab };
    return this.byPlayer.run(login.player.id, async () => {
      const room = await this.roomOf(code);
      let reason = await this.call(code, 'admit', [ticket, request, false]);
      // Seats are counted only for someone who would get a new one.
      if (reason?.code === 'too_many_tables') {
        await this.checkMaySit(login.player);
        reason = await this.call(code, 'admit', [ticket, request, true]);
      }
      if (reason) throw new Refusal(reason);
      return this.reserve(room, ticket);
    });
  }

  async reserve(room: IRoomCache, ticket: Ticket): Promise<Admission> {
    // Colyseus would look for a closed room in other processes, for two seconds.
    const reservation =
      matchMaker.getLocalRoomById(room.roomId) &&
      (await matchMaker.reserveSeatFor(room, {}, ticket).catch(() => null));
    if (!reservation) throw new Refusal('table_moved');
    return { code: room.roomId, reservation };
  }

  /** Gives up the player's seats at quick tables. Returns the code of one that `unless` keeps them at. */
  async leaveQuickTables(playerId: string, unless: Stage[]): Promise<string | null> {
    for (const { code, quick } of await this.services.storage.tablesOf(playerId)) {
      if (quick && (await this.release(code, playerId, unless))) return code;
    }
    return null;
  }

  async leaveAll(playerId: string): Promise<void> {
    for (const { code } of await this.services.storage.tablesOf(playerId))
      await this.release(code, playerId, []);
  }

  async checkMaySit(player: Player): Promise<void> {
    const seats = await this.services.storage.tablesOf(player.id);
    if (seats.length >= SIZES.tablesPerPlayer) throw new Refusal('too_many_tables');
  }

  /** Closes a stored table that nobody has brought back. */
  closeIfStranded(code: string): Promise<void> {
    return this.byCode.run(code, async () => {
      if (matchMaker.getLocalRoomById(code)) return;
      const stored = await this.services.storage.claim(code);
      if (stored) await new Table(gameNamed(stored.row.game).rules, stored, this.services).close();
    });
  }

  /** Resolves with whether the player has kept the seat. */
  private async release(code: string, playerId: string, unless: Stage[]): Promise<boolean> {
    try {
      await this.roomOf(code);
      const outcome = await this.call(code, 'release', [playerId, unless]);
      if (typeof outcome !== 'boolean') throw new Refusal(outcome);
      return outcome;
    } catch (error) {
      // The table may have closed meanwhile, which is as good as leaving it.
      const isStillSeated = (await this.services.storage.tablesOf(playerId)).some(
        (table) => table.code === code,
      );
      if (isStillSeated) throw error;
      return false;
    }
  }

  private call<Method extends 'admit' | 'release'>(
    code: string,
    method: Method,
    args: Parameters<TableRoom[Method]>,
  ): ReturnType<TableRoom[Method]> {
    if (!matchMaker.getLocalRoomById(code)) throw new Refusal('table_moved');
    return matchMaker.remoteRoomCall<TableRoom>(code, method, args) as ReturnType<
      TableRoom[Method]
    >;
  }

  private async openRoom(plan: Plan): Promise<IRoomCache> {
    if (matchMaker.stats.local.roomCount + this.opening >= this.maxTables)
      throw new Refusal('server_full');
    const code = randomCode();
    const row: TableRow = { ...plan, code, nextSeed: this.services.newSeed() };
    this.opening += 1;
    const opened = this.byCode.run(code, async () => {
      const isFree = await this.services.storage.write({ type: 'open', code, row });
      return isFree ? matchMaker.createRoom(row.game, { stored: { row, match: null } }) : null;
    });
    const room = await opened.finally(() => {
      this.opening -= 1;
    });
    return room ?? this.openRoom(plan);
  }

  /** The live room, or a new one made from the stored table. No limit applies: no match may be lost. */
  private roomOf(code: string): Promise<IRoomCache> {
    return this.byCode.run(code, async () => {
      // Not `getRoomById`, which searches the whole list of rooms.
      const live = matchMaker.getLocalRoomById(code) as TableRoom | undefined;
      if (live && !live.isClosed) return listingOf(live);
      const stored = await this.services.storage.claim(code);
      if (!stored) throw new Refusal('no_such_table');
      // A room that is still closing would take a new one of the same id down with it.
      if (matchMaker.getLocalRoomById(code)) throw new Refusal('table_moved');
      return matchMaker.createRoom(stored.row.game, { stored });
    });
  }
}
