import type { Setup, Tile, View } from './types.ts';

export const SETUP: Setup = { pile: 16, tilesPerTurn: 3, turnMs: 90_000, aloneMs: 180_000 };

export const STATION: Tile[] = [
  { x: 0, y: 0, track: 'ew' },
  { x: 1, y: 0, track: 'ew' },
];

/** The largest coordinate. Even the whole pile in one row ends short of it. */
export const REACH = 24;

export function freshView({ pile }: Setup): View {
  return { tiles: STATION, pile, turn: 1, activeSeat: 0, alone: false, tilesAtDeclaration: 0 };
}

/** Whether the solver knows the game with these numbers. */
export function isSolved({ pile, tilesPerTurn }: Setup): boolean {
  return pile === SETUP.pile && tilesPerTurn === SETUP.tilesPerTurn;
}
