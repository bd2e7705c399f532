import { SIZES } from '../../common/limits.ts';
import type { ListedTable } from '../../common/wire.ts';
import type { Cluster } from '../cluster/Cluster.ts';
import type { ListingPart } from '../cluster/messages.ts';
import type { Dealer } from '../table/Dealer.ts';

/** The public tables that someone is sitting at right now. */
export class Listing {
  private readonly dealers = new Map<string, Dealer>();

  constructor(private readonly cluster: Cluster) {}

  update(dealer: Dealer): void {
    const { table, connections } = dealer;
    const isListed =
      table.row.visibility === 'public' &&
      (table.isFull || table.hasFreeSeat) &&
      table.remotePlayers.some(({ id }) => connections.has(id));
    if (isListed) this.dealers.set(table.row.code, dealer);
    else this.remove(table.row.code);
  }

  remove(code: string): void {
    this.dealers.delete(code);
  }

  /** By game, as much of this server's tables as a list could show. */
  parts(): Record<string, ListingPart> {
    const parts: Record<string, ListingPart> = {};
    for (const dealer of this.dealers.values()) {
      const { row, isFull } = dealer.table;
      const part = parts[row.game] ?? { open: [], full: [], total: 0 };
      const kind = isFull ? part.full : part.open;
      if (kind.length < SIZES.listedTables) kind.push(describe(dealer));
      part.total += 1;
      parts[row.game] = part;
    }
    return parts;
  }

  /** Tables with a free seat come first, but leave a fifth of the list for watching. */
  select(game: string | undefined): { tables: ListedTable[]; total: number } {
    const servers = [...this.cluster.others].map(([id, { listing }]) => ({ id, listing }));
    const parts = [...servers, { id: this.cluster.id, listing: this.parts() }]
      .sort((one, other) => (one.id < other.id ? -1 : 1))
      .flatMap(({ listing }) => (game ? (listing[game] ?? []) : Object.values(listing)));
    const full = parts.flatMap((part) => part.full);
    const forOpen = SIZES.listedTables - Math.min(full.length, SIZES.listedTables / 5);
    const open = parts.flatMap((part) => part.open).slice(0, forOpen);
    // A table that has just moved is in two reports.
    const byCode = new Map([...open, ...full].map((table) => [table.code, table]));
    return {
      tables: [...byCode.values()].slice(0, SIZES.listedTables),
      total: parts.reduce((total, part) => total + part.total, 0),
    };
  }
}

export function describe({ table, spectators }: Dealer): ListedTable {
  const { code, game, seats } = table.row;
  const changes = table.ratingChanges;
  const players = seats.flatMap((seat, index) =>
    seat
      ? [{ ...seat.player, rating: seat.rating + (changes[index] ?? 0), badge: seat.badge }]
      : [],
  );
  return { code, game, phase: table.phase, seats: seats.length, players, spectators };
}
