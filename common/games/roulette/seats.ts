import type { Aim } from './types.ts';

export function enemyOf(seat: number): number {
  return 1 - seat;
}

export function targetSeat(shooter: number, aim: Aim): number {
  return aim === 'self' ? shooter : enemyOf(shooter);
}

export function atSeat<T>(bySeat: readonly T[], seat: number): T {
  const found = bySeat[seat];
  if (found === undefined) throw new RangeError(`There is no seat ${seat}.`);
  return found;
}
