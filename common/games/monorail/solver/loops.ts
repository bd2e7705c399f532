import { SETUP, STATION } from '../setup.ts';
import { beside, distance, OPPOSITE, SIDES, type Side, tileAt } from '../track.ts';
import { type Cell, type Tile, TRACKS, type Track } from '../types.ts';

const [WEST_END, EAST_END] = STATION as [Tile, Tile];

function trackJoining(one: Side, other: Side): Track {
  return TRACKS.find((track) => track.includes(one) && track.includes(other)) as Track;
}

/** Every loop through the station that the pile can build, as its other tiles, shortest first. */
export function allLoops(): Tile[][] {
  const loops: Tile[][] = [];
  const path: Tile[] = [];

  function extend(cell: Cell, entry: Side): void {
    const isInReach = distance(cell, WEST_END) <= SETUP.pile - path.length;
    if (!isInReach || tileAt(STATION, cell) || tileAt(path, cell)) return;
    for (const exit of SIDES.filter((side) => side !== entry)) {
      const next = beside(cell, exit);
      path.push({ ...cell, track: trackJoining(entry, exit) });
      if (exit === 'e' && distance(next, WEST_END) === 0) loops.push([...path]);
      else extend(next, OPPOSITE[exit]);
      path.pop();
    }
  }

  extend(beside(EAST_END, 'e'), 'w');
  return loops.sort((one, other) => one.length - other.length);
}
