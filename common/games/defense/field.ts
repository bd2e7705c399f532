// The field and its path. Only sums and products of integers, so that every machine agrees.
import type { Random } from '../../random.ts';
import type { Point } from './types.ts';

export const FIELD = { width: 1280, height: 720 };
export const TICKS_PER_SECOND = 60;
export const PATH_WIDTH = 56;
export const TOWER_RADIUS = 30;
export const HOUSE_RADIUS = 60;

const GRID = 40;
const COLUMNS = 5;
/** The length of one vertical leg, and of all five together, in grid steps. */
const RUN = { shortest: 4, total: [38, 42] } as const;

export function isWithin(one: Point, other: Point, reach: number): boolean {
  const [across, down] = [one.x - other.x, one.y - other.y];
  return across * across + down * down <= reach * reach;
}

/** Six rows that go up and down in turn, and make every path about as long as any other. */
function drawRows(random: Random): number[] {
  for (;;) {
    const upper = random.below(2);
    const rows = Array.from({ length: COLUMNS + 1 }, (_, index) =>
      index % 2 === upper ? 2 + random.below(7) : 10 + random.below(7),
    );
    const runs = rows.slice(1).map((row, index) => Math.abs(row - (rows[index] as number)));
    const total = runs.reduce((sum, run) => sum + run);
    if (Math.min(...runs) >= RUN.shortest && total >= RUN.total[0] && total <= RUN.total[1])
      return rows;
  }
}

export function drawPath(random: Random): Point[] {
  const rows = drawRows(random);
  const turns = Array.from({ length: COLUMNS }, (_, index) => 4 + 5 * index + random.below(2));
  const columns = [-1, ...turns, 30];
  return rows.flatMap((row, index) =>
    columns.slice(index, index + 2).map((column) => ({ x: column * GRID, y: row * GRID })),
  );
}

function legsOf(path: Point[]): [Point, Point][] {
  return path.slice(1).map((to, index) => [path[index] as Point, to]);
}

/** Every leg is horizontal or vertical. */
const lengthOfLeg = (from: Point, to: Point): number =>
  Math.abs(to.x - from.x) + Math.abs(to.y - from.y);

export function lengthOf(path: Point[]): number {
  return legsOf(path).reduce((sum, leg) => sum + lengthOfLeg(...leg), 0);
}

export function houseOf(path: Point[]): Point {
  return path.at(-1) as Point;
}

export function pointAt(path: Point[], distance: number): Point {
  let left = distance;
  for (let corner = 1; corner < path.length; corner++) {
    const [from, to] = [path[corner - 1] as Point, path[corner] as Point];
    const length = lengthOfLeg(from, to);
    if (left <= length)
      return {
        x: from.x + Math.sign(to.x - from.x) * left,
        y: from.y + Math.sign(to.y - from.y) * left,
      };
    left -= length;
  }
  return houseOf(path);
}

const clamp = (value: number, one: number, other: number): number =>
  Math.min(Math.max(value, Math.min(one, other)), Math.max(one, other));

export function isNearPath(path: Point[], point: Point, reach: number): boolean {
  return legsOf(path).some(([from, to]) =>
    isWithin(point, { x: clamp(point.x, from.x, to.x), y: clamp(point.y, from.y, to.y) }, reach),
  );
}

export type Obstacle = 'off_field' | 'on_path' | 'on_house' | 'on_tower';

/** Why no tower can stand here. */
export function obstacleAt(spot: Point, path: Point[], towers: Point[]): Obstacle | null {
  const edges = [spot.x, spot.y, FIELD.width - spot.x, FIELD.height - spot.y];
  if (Math.min(...edges) < TOWER_RADIUS) return 'off_field';
  if (isWithin(spot, houseOf(path), HOUSE_RADIUS + TOWER_RADIUS)) return 'on_house';
  if (isNearPath(path, spot, PATH_WIDTH / 2 + TOWER_RADIUS)) return 'on_path';
  return towers.some((tower) => isWithin(spot, tower, 2 * TOWER_RADIUS)) ? 'on_tower' : null;
}
