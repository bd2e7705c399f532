import type { EndEvent, ForfeitEvent } from '../../endings.ts';
import { boolean, int8, list, perSeat, uint16, type ViewOf } from '../../fields.ts';
import type { Result } from '../../rules.ts';
import type { SnapshotOf } from '../../tableState.ts';

export const SEATS = { min: 2, max: 4 };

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

export const VIEW = {
  /** Row by row, the seat whose colour each card shows. */
  cards: list(int8),
  leftMs: uint16,
  /** A player who has left or given up is out, and cannot win. */
  players: perSeat({ out: boolean }),
};

export type View = ViewOf<typeof VIEW>;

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

export type FlipSnapshot = SnapshotOf<typeof VIEW>;
