import { SIZES } from '../../common/limits.ts';
import type { ListedTable, LobbyListing } from '../../common/wire.ts';
import type { Connections } from '../table/Connections.ts';
import type { Table } from '../table/Table.ts';

/** The public tables that someone is sitting at right now. */
export class Listing {
  /** Rises with every change, so that viewers are sent nothing while nothing happens. */
  version = 0;
  private readonly tables = new Map<string, ListedTable>();

  update(table: Table, connections: Connections): void {
    const { code, game, visibility, seats } = table.row;
    if (visibility !== 'public' || !table.remotePlayers.some(({ id }) => connections.has(id))) {
      this.remove(code);
      return;
    }
    const { phase, players } = table;
    const listed = this.tables.get(code);
    const isUnchanged =
      listed?.phase === phase &&
      listed.players.length === players.length &&
      listed.players.every((player, index) => player === players[index]);
    if (isUnchanged) return;
    this.tables.set(code, { code, game, phase, seats: seats.length, players });
    this.version += 1;
  }

  remove(code: string): void {
    if (this.tables.delete(code)) this.version += 1;
  }

  /** Tables with a free seat first, and the longest waiting first among them. */
  snapshot(): LobbyListing {
    const all = [...this.tables.values()];
    const open = all.filter((table) => table.players.length < table.seats);
    const full = all.filter((table) => table.players.length === table.seats);
    return { tables: [...open, ...full].slice(0, SIZES.listedTables), total: all.length };
  }
}
