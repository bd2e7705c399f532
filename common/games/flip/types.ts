import type { EndEvent, ForfeitEvent } from '../../endings.ts';
import type { Result } from '../../rules.ts';
import type { SeatSnapshot, TableSnapshot } from '../../wire.ts';

export const SEATS = 4;

/** By seat. */
export const COLOURS = ['brown', 'blue', 'pink', 'green'] as const;
export type Colour = (typeof COLOURS)[number];

/** A card that nobody has turned yet. */
export const NEUTRAL = -1;

export interface Setup {
  cards: number;
  tickMs: number;
  roundMs: number;
  flipsPerSecond: number;
}

export interface View {
  /** Row by row, the seat whose colour each card shows. */
  cards: number[];
  leftMs: number;
  /** By seat. A player who has left or given up cannot win. */
  out: boolean[];
}

export interface State extends Omit<View, 'leftMs'> {
  setup: Setup;
  tick: number;
  /** By seat, the ticks of its latest flips: as many as a second allows. */
  flipTicks: number[][];
  result: Result | null;
}

export interface PlayerMove {
  type: 'flip';
  seat: number;
  card: number;
}

export type FlipEvent =
  { type: 'start' } | PlayerMove | ForfeitEvent | (EndEvent & { counts: number[] });

export interface Flip {
  setup: Setup;
  state: State;
  move: PlayerMove;
  event: FlipEvent;
  view: View;
  secret: never;
}

/** The room's state, as a client reads it. */
export type FlipSnapshot = TableSnapshot<SeatSnapshot & { out: boolean }> & Omit<View, 'out'>;
