import type { Setup, Tile } from './types.ts';

export const SETUP: Setup = { pile: 16, tilesPerTurn: 3, turnMs: 90_000, aloneMs: 180_000 };

export const STATION: Tile[] = [
  { x: 0, y: 0, track: 'ew' },
  { x: 1, y: 0, track: 'ew' },
];
