// Who sits with whom in a round.
import type { Random } from '../random.ts';
import type { SeatRange } from '../rules.ts';

/** How many members sit at each table: as few tables as the game allows, as evenly as can be. */
export function tableSizes(members: number, { max }: SeatRange): number[] {
  const tables = Math.ceil(members / max);
  return Array.from({ length: tables }, (_, at) =>
    Math.floor((members + tables - 1 - at) / tables),
  );
}

/** How many seats the house takes, at the tables that would be short of players. */
export function houseSeats(members: number, seats: SeatRange): number {
  return tableSizes(members, seats).reduce(
    (total, size) => total + Math.max(0, seats.min - size),
    0,
  );
}

/**
 * Draws the tables, and then swaps members for as long as that parts any of the last round's
 * opponents. Meeting the house twice in a row counts as a repeat too.
 */
export function seatMembers(
  ids: string[],
  seats: SeatRange,
  lastTables: string[][],
  random: Random,
): string[][] {
  const lastTableOf = new Map(lastTables.flatMap((table) => table.map((id) => [id, table])));
  const waiting = random.shuffled(ids);
  const tables = tableSizes(ids.length, seats).map((size) => waiting.splice(0, size));

  /** The repeats that a member would have on this seat. */
  function repeats(id: string, table: string[], seat: number): number {
    const last = lastTableOf.get(id);
    if (!last) return 0;
    if (table.length < seats.min) return Number(last.length < seats.min);
    return table.filter((other, at) => at !== seat && lastTableOf.get(other) === last).length;
  }

  function swapIfBetter(table: string[], seat: number): boolean {
    const id = table[seat] as string;
    const own = repeats(id, table, seat);
    if (own === 0) return false;
    for (const other of tables.filter((one) => one !== table)) {
      const at = other.findIndex(
        (rival, its) =>
          repeats(rival, table, seat) + repeats(id, other, its) < own + repeats(rival, other, its),
      );
      if (at < 0) continue;
      [table[seat], other[at]] = [other[at] as string, id];
      return true;
    }
    return false;
  }

  for (let isImproving = true; isImproving; ) {
    const swaps = tables.flatMap((table) => table.map((_, seat) => swapIfBetter(table, seat)));
    isImproving = swaps.includes(true);
  }
  return tables;
}

/** Picks a game that has been played least, of those that seat everyone without the house. */
export function surpriseGame(
  games: Record<string, SeatRange>,
  members: number,
  played: string[],
  random: Random,
): string {
  const fitting = Object.entries(games).flatMap(([name, seats]) =>
    houseSeats(members, seats) === 0 && name !== played.at(-1) ? name : [],
  );
  const choices = fitting.length > 0 ? fitting : Object.keys(games);
  const times = (name: string): number => played.filter((game) => game === name).length;
  const least = Math.min(...choices.map(times));
  return random.pick(choices.filter((name) => times(name) === least));
}
