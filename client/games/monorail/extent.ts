import type { Cell } from '../../../common/games/monorail/types.ts';

/** A block of cells, from its top left one. */
export interface Extent extends Cell {
  columns: number;
  rows: number;
}

export function extentOf(cells: Cell[], margin: number): Extent {
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return {
    x,
    y,
    columns: Math.max(...xs) + margin + 1 - x,
    rows: Math.max(...ys) + margin + 1 - y,
  };
}

export function nearestIn({ x, y, columns, rows }: Extent, cell: Cell): Cell {
  return {
    x: Math.min(Math.max(cell.x, x), x + columns - 1),
    y: Math.min(Math.max(cell.y, y), y + rows - 1),
  };
}

export function cellsOf({ x, y, columns, rows }: Extent): Cell[] {
  return Array.from({ length: columns * rows }, (_, index) => ({
    x: x + (index % columns),
    y: y + Math.floor(index / columns),
  }));
}
