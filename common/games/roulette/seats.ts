import type { Aim } from './types.ts';

export function enemyOf(seat: number): number {
  return 1 - seat;
}

export function targetSeat(shooter: number, aim: Aim): number {
  return aim === 'self' ? shooter : enemyOf(shooter);
}
