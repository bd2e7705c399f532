// A format is a pair of pure functions, from members and results to pairings and ranks.
import type { Pairing } from './wire.ts';

export type PairingResult = Pick<Pairing, 'playerIds' | 'points'>;

/** The pairings of each round that has ended. */
export type Results = PairingResult[][];

export interface Field {
  /** Those who entered at the start, the top seed first. */
  seeds: string[];
  /** Those who can play the next round, latecomers included. */
  availableIds: string[];
  results: Results;
}

export interface Format {
  /** The next round, with one list of player ids for each pairing. */
  pair(field: Field): string[][];
  /** By player, what ranks those with equal points. */
  tieBreaks?(results: Results): Map<string, number>;
}

/** By player, the sum of `value` over their pairings. */
export function sumByPlayer(
  results: Results,
  value: (own: { id: string; points: number }, opponentId: string | undefined) => number,
): Map<string, number> {
  const sums = new Map<string, number>();
  for (const { playerIds, points } of results.flat())
    playerIds.forEach((id, at) => {
      const gained = value({ id, points: points[at] ?? 0 }, playerIds[1 - at]);
      sums.set(id, (sums.get(id) ?? 0) + gained);
    });
  return sums;
}

export function pointsOf(results: Results): Map<string, number> {
  return sumByPlayer(results, ({ points }) => points);
}

export function winnerOf({ playerIds, points }: PairingResult): string | undefined {
  return playerIds[points.indexOf(1)];
}
