import { STATION } from '../setup.ts';
import type { Tile } from '../types.ts';
import { Loop, STATION_BIT } from './Loop.ts';
import { allLoops } from './loops.ts';

/** A loop that is still possible, and which of its tiles are down. */
interface Prospect {
  loop: Loop;
  downBits: number;
}

/** A board, as all the loops that it could become, in their fixed order. */
type Position = [Prospect, ...Prospect[]];

export interface Option {
  tiles: Tile[];
  wins: boolean;
}

function isClosed([{ loop, downBits }]: Position): boolean {
  return downBits === loop.allBits;
}

/** Each turn that leaves a completion, with the position that it makes. Any other loses to a declaration. */
function turnsFrom(prospects: Prospect[]): Map<Tile[], Position> {
  const turns = new Map<Tile[], Position>();
  for (const { loop, downBits } of prospects) {
    for (const { tiles, bits, neighbourBits } of loop.lines) {
      if (bits & downBits || !(neighbourBits & downBits)) continue;
      const prospect = { loop, downBits: downBits | bits };
      const position = turns.get(tiles);
      if (position) position.push(prospect);
      else turns.set(tiles, [prospect]);
    }
  }
  return turns;
}

/** Solves the game exactly, by a search over the loops that are still possible. Boards include the station. */
export class Solver {
  readonly loops: Loop[];
  private readonly known = new Map<number, boolean>();

  constructor() {
    const lines = new Map<string, Tile[]>();
    const shared = (tiles: Tile[]): Tile[] => {
      const name = tiles.map(({ x, y, track }) => `${x} ${y} ${track}`).join();
      if (!lines.has(name)) lines.set(name, tiles);
      return lines.get(name) as Tile[];
    };
    this.loops = allLoops().map((tiles, number) => new Loop(number, tiles, shared));
  }

  /** The fewest tiles that would close the loop; null if none would. */
  completion(board: Tile[]): Tile[] | null {
    const [shortest] = this.prospectsOf(board);
    return (
      shortest?.loop.tiles.filter((_tile, index) => !(shortest.downBits & (1 << index))) ?? null
    );
  }

  /** Every turn that leaves a completion. With none, the player to move wins by declaring. */
  options(board: Tile[]): Option[] {
    return [...turnsFrom(this.prospectsOf(board))].map(([tiles, position]) => ({
      tiles,
      wins: !this.isWonForMover(position),
    }));
  }

  private prospectsOf(board: Tile[]): Prospect[] {
    const laid = board.slice(STATION.length);
    return this.loops
      .map((loop) => ({ loop, downBits: loop.bitsOf(laid) }))
      .filter(({ downBits }) => downBits !== 0);
  }

  private isWonForMover(position: Position): boolean {
    if (isClosed(position)) return false;
    // A board is known by its first possible loop and the part of it that is down.
    const [{ loop, downBits }] = position;
    const key = loop.number * STATION_BIT + (downBits ^ STATION_BIT);
    let isWon = this.known.get(key);
    if (isWon === undefined) {
      // The turns that leave the fewest loops are the quickest to settle.
      const replies = [...turnsFrom(position).values()].sort(
        (one, other) => one.length - other.length,
      );
      isWon = replies.some(isClosed) || replies.some((reply) => !this.isWonForMover(reply));
      this.known.set(key, isWon);
    }
    return isWon;
  }
}
