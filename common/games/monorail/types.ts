import type { EndEvent, ForfeitEvent } from '../../endings.ts';
import type { Result } from '../../rules.ts';
import type { TableSnapshot } from '../../wire.ts';

export const SEATS = 2;

/** A tile's face, by the two sides that its track joins: ─ │ ┌ ┐ └ ┘. */
export const TRACKS = ['ew', 'ns', 'es', 'sw', 'ne', 'nw'] as const;
export type Track = (typeof TRACKS)[number];

/** y points down. */
export interface Cell {
  x: number;
  y: number;
}

export interface Tile extends Cell {
  track: Track;
}

export interface Setup {
  pile: number;
  tilesPerTurn: number;
  turnMs: number;
  aloneMs: number;
}

export interface View {
  /** The station first, then the rest in the order that they were laid. */
  tiles: Tile[];
  pile: number;
  /** Rises whenever the other player is to move. */
  turn: number;
  activeSeat: number;
  /** Whether the other player has declared the loop impossible. */
  alone: boolean;
  /** How many tiles were down at that declaration; 0 without one. */
  tilesAtDeclaration: number;
}

export interface State extends View {
  setup: Setup;
  result: Result | null;
}

export type PlayerMove =
  | { type: 'lay'; seat: number; turn: number; tiles: Tile[] }
  | { type: 'declare'; seat: number; turn: number };

export type MonorailEvent =
  | { type: 'toss'; seat: number }
  | { type: 'lay'; seat: number; tiles: Tile[] }
  | { type: 'declare'; seat: number }
  | ForfeitEvent
  | EndEvent;

export interface Monorail {
  setup: Setup;
  state: State;
  move: PlayerMove;
  event: MonorailEvent;
  view: View;
  secret: never;
}

/** The room's state, as a client reads it. `draft` is what the mover has put down and not yet sent. */
export type MonorailSnapshot = TableSnapshot & View & { draft: Tile[] };
