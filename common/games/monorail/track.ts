// The track's geometry: neighbours, clashes, lines and loops.
import type { Cell, Tile } from './types.ts';

export const SIDES = ['n', 'e', 's', 'w'] as const;
export type Side = (typeof SIDES)[number];

export const OPPOSITE: Record<Side, Side> = { n: 's', e: 'w', s: 'n', w: 'e' };

export const STEPS: Record<Side, Cell> = {
  n: { x: 0, y: -1 },
  e: { x: 1, y: 0 },
  s: { x: 0, y: 1 },
  w: { x: -1, y: 0 },
};

export function beside({ x, y }: Cell, side: Side): Cell {
  return { x: x + STEPS[side].x, y: y + STEPS[side].y };
}

export function distance(one: Cell, other: Cell): number {
  return Math.abs(one.x - other.x) + Math.abs(one.y - other.y);
}

export function tileAt(tiles: Tile[], { x, y }: Cell): Tile | undefined {
  return tiles.find((tile) => tile.x === x && tile.y === y);
}

/** The sides on which a tile touches another, with track on only one of the two. */
export function clashesOf(tile: Tile, tiles: Tile[]): Side[] {
  return SIDES.filter((side) => {
    const neighbour = tileAt(tiles, beside(tile, side));
    return neighbour && tile.track.includes(side) !== neighbour.track.includes(OPPOSITE[side]);
  });
}

export function fits(tile: Tile, tiles: Tile[]): boolean {
  return clashesOf(tile, tiles).length === 0;
}

/** Whether cells, no two the same, make one unbroken row or column. */
export function isLine(cells: Cell[]): boolean {
  const span = (values: number[]): number => Math.max(...values) - Math.min(...values);
  const spans = [span(cells.map(({ x }) => x)), span(cells.map(({ y }) => y))];
  return spans.includes(0) && Math.max(...spans) === cells.length - 1;
}

/** The tiles that a train passes as it leaves the station eastward; null if it runs off the track. */
export function rideFromStation(tiles: Tile[]): Tile[] | null {
  const ride: Tile[] = [];
  let tile = tiles[0];
  let entry: Side = 'w';
  while (tile && tile !== ride[0]) {
    if (!tile.track.includes(entry)) return null;
    ride.push(tile);
    const exit = tile.track.replace(entry, '') as Side;
    tile = tileAt(tiles, beside(tile, exit));
    entry = OPPOSITE[exit];
  }
  return tile && entry === 'w' ? ride : null;
}

export function isOneLoop(tiles: Tile[]): boolean {
  return rideFromStation(tiles)?.length === tiles.length;
}
