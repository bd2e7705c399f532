import type { EndEvent, ForfeitEvent } from '../../endings.ts';
import { boolean, int8, list, object, string, uint8, uint32, type ViewOf } from '../../fields.ts';
import type { Result } from '../../rules.ts';
import type { SnapshotOf } from '../../tableState.ts';

export const SEATS = { min: 2, max: 2 };

/** A tile's face, by the two sides that its track joins: ─ │ ┌ ┐ └ ┘. */
export const TRACKS = ['ew', 'ns', 'es', 'sw', 'ne', 'nw'] as const;
export type Track = (typeof TRACKS)[number];

/** A cell of the board. The y axis points down. */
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

export const TILES = list(object({ x: int8, y: int8, track: string<Track>() }));

export const VIEW = {
  /** The station first, then the rest in the order that they were laid. */
  tiles: TILES,
  pile: uint8,
  /** Rises whenever the other player is to move. */
  turn: uint32,
  activeSeat: uint8,
  /** Whether the other player has declared the loop impossible. */
  alone: boolean,
  /** How many tiles were down at that declaration; 0 without one. */
  tilesAtDeclaration: uint8,
};

export type View = ViewOf<typeof VIEW>;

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

/** `draft` is what the mover has put down and not yet sent. */
export type MonorailSnapshot = SnapshotOf<typeof VIEW> & { draft: Tile[] };
