// A turn's tiles as an action of a review: `2,0,sw 2,1,nw`.
import type { Tile, Track } from './types.ts';

export function notationOf(tiles: Tile[]): string {
  return tiles
    .toSorted((one, other) => one.y - other.y || one.x - other.x)
    .map(({ x, y, track }) => `${x},${y},${track}`)
    .join(' ');
}

/** Empty for an action that lays nothing. */
export function tilesIn(action: string): Tile[] {
  return [...action.matchAll(/(-?\d+),(-?\d+),(\w\w)/g)].map(([, x, y, track]) => ({
    x: Number(x),
    y: Number(y),
    track: track as Track,
  }));
}
