// What becomes of a quick match when some of its players do not come.
import { remotePlayersOf, type Seat, type TableRow } from '../storage/tableRow.ts';
import { withoutFreeSeats } from './seats.ts';
import type { ReadonlyTable } from './Table.ts';

type Stays = (seat: Seat) => boolean;

/** The row with only the seats that stay, or null if the match has to be called off. */
export function withoutNoShows({ row, game }: ReadonlyTable, stays: Stays): TableRow | null {
  const seats = row.seats.filter((seat) => seat && stays(seat));
  // The house does not count: whoever queued has asked for other players.
  const isEnough = remotePlayersOf({ seats }).length >= game.rules.seats.min;
  const isSmaller = seats.length < row.seats.length;
  return game.openQueue && isEnough && isSmaller
    ? withoutFreeSeats({ ...row, seats }, game.rules)
    : null;
}

/** The places in the queue that those who stay get back when their match is called off. */
export function queuePlaces(
  { row }: ReadonlyTable,
  stays: Stays,
): { playerId: string; since: number }[] {
  return row.seats.flatMap((seat) =>
    seat?.queuedAt !== undefined && stays(seat)
      ? { playerId: seat.player.id, since: seat.queuedAt }
      : [],
  );
}
