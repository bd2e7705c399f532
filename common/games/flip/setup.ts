import { NEUTRAL, type Setup, type View } from './types.ts';

/** The board is this many cards wide and high. */
export const SIDE = 4;

export const SETUP: Setup = { cards: SIDE * SIDE, tickMs: 50, roundMs: 10_000, flipsPerSecond: 12 };

export const COUNTDOWN_MS = 5000;

export function freshView({ cards, roundMs }: Setup, seats: number): View {
  return {
    cards: Array(cards).fill(NEUTRAL),
    leftMs: roundMs,
    players: Array(seats).fill({ out: false }),
  };
}
