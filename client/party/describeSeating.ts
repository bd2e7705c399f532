import { houseSeats, tableSizes } from '../../common/party/seating.ts';
import type { SeatRange } from '../../common/rules.ts';
import { text } from './pageStrings.ts';

/** How a game would seat this many members, such as "2 tables of 3–4". */
export function describeSeating(members: number, seats: SeatRange): string {
  if (seats.max === 1) return text().bestScore;
  const seated = Math.max(1, members);
  const sizes = tableSizes(seated, seats).map((size) => Math.max(size, seats.min));
  const range = [...new Set([Math.min(...sizes), Math.max(...sizes)])].join('–');
  const tables =
    seats.max === 2 ? text().duels(sizes.length) : text().tablesOf(sizes.length, range);
  return houseSeats(seated, seats) > 0 ? text().withHouse(tables, sizes.length) : tables;
}
