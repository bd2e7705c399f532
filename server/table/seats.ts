// Changes to a table's seats and settings, each from one row to the next.
import { housePlayer, isHouse, strengthOf } from '../../common/house.ts';
import { SIZES } from '../../common/limits.ts';
import { Refusal } from '../../common/refusals.ts';
import type { Rules } from '../../common/rules.ts';
import type { Strength } from '../../common/wire.ts';
import {
  playersOf,
  remotePlayersOf,
  type Seat,
  type TableRow,
  type TableSettings,
} from '../storage/tableRow.ts';

/** The same seat, with its readiness and its time in the queue cleared. */
export function resetSeat({ player, rating, badge, stock }: Omit<Seat, 'nonce'>): Seat {
  return { player, rating, badge, stock, nonce: isHouse(player) ? '' : null };
}

export function houseSeat({ seats }: Rules, index: number, strength?: Strength): Seat {
  return resetSeat({ player: housePlayer(index, strength, seats.max), rating: 0 });
}

/** When the host gives up their seat, the next remote player becomes the host. */
export function withSeat(row: TableRow, index: number, seat: Seat | null): TableRow {
  const seats = row.seats.with(index, seat);
  const remoteIds = remotePlayersOf({ seats }).map(({ id }) => id);
  const hostId = remoteIds.includes(row.hostId) ? row.hostId : (remoteIds[0] ?? '');
  return { ...row, seats, hostId };
}

export function withAllSeats(row: TableRow, { seats }: Rules): TableRow {
  return { ...row, seats: Array.from({ length: seats.max }, (_, at) => row.seats[at] ?? null) };
}

export function hasEnoughPlayers(row: TableRow, { seats }: Rules): boolean {
  return playersOf(row).length >= seats.min;
}

/** Whether everyone who has a seat is ready. */
export function areAllReady({ seats }: TableRow): boolean {
  return seats.every((seat) => seat?.nonce !== null);
}

/** Removes the free seats. The house's id and name contain its seat number, so they are made anew. */
export function withoutFreeSeats(row: TableRow, rules: Rules): TableRow {
  if (!hasEnoughPlayers(row, rules)) throw new Refusal('too_few_players');
  const seats = row.seats
    .filter((seat) => seat !== null)
    .map((seat, at) =>
      isHouse(seat.player) ? houseSeat(rules, at, strengthOf(seat.player)) : seat,
    );
  return { ...row, seats };
}

/** These seats, and then the house in as many as the game would be short of. */
export function withEnoughPlayers(seats: Seat[], rules: Rules): Seat[] {
  const length = Math.max(seats.length, rules.seats.min);
  return Array.from({ length }, (_, at) => seats[at] ?? houseSeat(rules, at));
}

export function withStrength(row: TableRow, rules: Rules, strength: Strength): TableRow {
  const seats = row.seats.map((seat, at) =>
    seat && isHouse(seat.player) ? houseSeat(rules, at, strength) : seat,
  );
  return { ...row, seats };
}

/** Seats the house: by default in every free seat, at the strength that it already has at this table. */
export function withSeatsFilled(
  row: TableRow,
  rules: Rules,
  wanted: { strength?: Strength; count?: number },
): TableRow {
  const strength = wanted.strength ?? strengthOf(playersOf(row).find(isHouse) ?? { id: '' });
  const { seats } = withAllSeats(row, rules);
  const free = seats.flatMap((seat, at) => (seat ? [] : at));
  for (const at of free.slice(0, wanted.count)) seats[at] = houseSeat(rules, at, strength);
  return { ...row, seats };
}

/** Changes the settings and makes everyone unready, since they had agreed to the old ones. */
export function withSettings(row: TableRow, changes: Partial<TableSettings>): TableRow {
  const seats = row.seats.map((seat) => seat && resetSeat(seat));
  return { ...row, seats, settings: { ...row.settings, ...changes } };
}

export function withPlayerBarred(row: TableRow, playerId: string): TableRow {
  const removedIds = [...row.settings.removedIds, playerId].slice(-SIZES.removedPerTable);
  return { ...row, settings: { ...row.settings, removedIds } };
}
