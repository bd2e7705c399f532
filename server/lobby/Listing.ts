import { SIZES } from '../../common/limits.ts';
import type { ListedTable } from '../../common/wire.ts';
import type { Dealer } from '../table/Dealer.ts';

/** The public tables that someone is sitting at right now. */
export class Listing {
  private readonly dealers = new Map<string, Dealer>();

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

  /** Tables with a free seat come first, the oldest first, but leave a fifth of the list for watching. */
  select(game: string | undefined): { tables: ListedTable[]; total: number } {
    const all = [...this.dealers.values()].filter(({ table }) => !game || table.row.game === game);
    const full = all.filter(({ table }) => table.isFull);
    const forOpen = SIZES.listedTables - Math.min(full.length, SIZES.listedTables / 5);
    const open = all.filter(({ table }) => !table.isFull).slice(0, forOpen);
    return {
      tables: [...open, ...full].slice(0, SIZES.listedTables).map(describe),
      total: all.length,
    };
  }
}

function describe({ table, spectators }: Dealer): ListedTable {
  const { code, game, seats } = table.row;
  const changes = table.ratingChanges;
  const players = seats.flatMap((seat, index) =>
    seat ? [{ ...seat.player, rating: seat.rating + (changes[index] ?? 0) }] : [],
  );
  return { code, game, phase: table.phase, seats: seats.length, players, spectators };
}
