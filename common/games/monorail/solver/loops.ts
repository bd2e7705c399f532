import { STATION } from '../setup.ts';
import { beside, distance, OPPOSITE, SIDES, type Side } from '../track.ts';
import { type Cell, type Tile, TRACKS, type Track } from '../types.ts';

const [WEST_END, EAST_END] = STATION as [Tile, Tile];

/** The row width for numbering cells, which is wider than any loop. */
export const ROW = 32;

export function numberOf({ x, y }: Cell): number {
  return (y + ROW / 2) * ROW + x + ROW / 2;
}

function nextStepsFrom(entry: Side): { exit: Side; track: Track }[] {
  return TRACKS.filter((track) => track.includes(entry)).map((track) => ({
    exit: track.replace(entry, '') as Side,
    track,
  }));
}

const NEXT_STEPS = new Map(SIDES.map((side) => [side, nextStepsFrom(side)]));

/** Every loop through the station that a pile can build, as its other tiles, shortest first. */
export function allLoops(pile: number): Tile[][] {
  const loops: Tile[][] = [];
  const path: Tile[] = [];
  const isTaken = new Uint8Array(ROW * ROW);
  const home = beside(WEST_END, 'w');

  function extend(cell: Cell, entry: Side): void {
    const stepsHome = distance(cell, home);
    if (stepsHome >= pile - path.length || isTaken[numberOf(cell)]) return;
    isTaken[numberOf(cell)] = 1;
    for (const { exit, track } of NEXT_STEPS.get(entry) ?? []) {
      path.push({ x: cell.x, y: cell.y, track });
      if (stepsHome > 0) extend(beside(cell, exit), OPPOSITE[exit]);
      else if (exit === 'e') loops.push([...path]);
      path.pop();
    }
    isTaken[numberOf(cell)] = 0;
  }

  for (const tile of STATION) isTaken[numberOf(tile)] = 1;
  extend(beside(EAST_END, 'e'), 'w');
  return loops.sort((one, other) => one.length - other.length);
}
