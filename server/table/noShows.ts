// What becomes of a quick match or a party's table when some of its players do not come.

import { isHouse } from '../../common/house.ts';
import { remotePlayersOf, type Seat, type TableRow } from '../storage/tableRow.ts';
import { policyOf } from './policy.ts';
import { withEnoughPlayers, withoutFreeSeats } from './seats.ts';
import type { ReadonlyTable } from './Table.ts';
import { isPresent } from './waits.ts';

type Stays = (seat: Seat) => boolean;

/** Whether a seat is kept when the wait has ended. A party also keeps those who are here and not ready. */
export function hasCome(row: TableRow, seat: Seat, present: ReadonlySet<string>): boolean {
  const mayBeUnready = policyOf(row).noShow?.outcome !== 'callOff';
  return isPresent(seat.player, present) && (mayBeUnready || seat.nonce !== null);
}

/**
 * The row with only the seats that stay, or null if the match has to be called off. With
 * `isTimeUp`, they count as ready.
 */
export function withoutNoShows(
  { row, game }: ReadonlyTable,
  stays: Stays,
  isTimeUp: boolean,
): TableRow | null {
  const seats = row.seats.filter((seat): seat is Seat => seat !== null && stays(seat));
  const outcome = policyOf(row).noShow?.outcome;
  const readied = (seat: Seat): Seat => (isTimeUp ? { ...seat, nonce: seat.nonce ?? '' } : seat);
  if (outcome === 'walkover')
    return { ...row, seats: row.seats.map((seat) => (seat && stays(seat) ? readied(seat) : null)) };
  if (outcome === 'startWithout') {
    const people = seats.filter(({ player }) => !isHouse(player)).map(readied);
    return people.length > 0 ? { ...row, seats: withEnoughPlayers(people, game.rules) } : null;
  }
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
