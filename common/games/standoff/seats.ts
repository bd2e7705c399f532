// Who is living, and whose turn comes next. These read only what is public.

type Seats = readonly { hp: number }[];

export function isLiving(seats: Seats, seat: number): boolean {
  return (seats[seat]?.hp ?? 0) > 0;
}

/** The living seats in the order of their turns after this seat's. It comes last, if it lives. */
export function livingAfter(seats: Seats, seat: number): number[] {
  return seats
    .map((_, ahead) => (seat + 1 + ahead) % seats.length)
    .filter((other) => isLiving(seats, other));
}

export function nextLiving(seats: Seats, seat: number): number {
  return livingAfter(seats, seat)[0] ?? seat;
}
