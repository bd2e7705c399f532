import { notationOf } from '../notation.ts';
import { SETUP, STATION } from '../setup.ts';
import type { Tile } from '../types.ts';
import { Loop, STATION_BIT } from './Loop.ts';
import { allLoops } from './loops.ts';

/**
 * A board, as all the loops that it could still become, shortest first. Each entry is a loop's
 * number times `STATION_BIT`, plus the bits of its tiles that are down. The first names the board.
 */
export type Position = [number, ...number[]];

const downBitsIn = (entry: number): number => entry & (STATION_BIT - 1);

/** Finds the loops that a board can still become. Boards include the station. */
export class LoopIndex {
  readonly loops: Loop[];
  private readonly byTile = new Map<string, number[]>();

  /** A smaller pile limits the index to shorter loops. */
  constructor(pile: number = SETUP.pile) {
    this.loops = allLoops(pile).map((tiles) => new Loop(tiles));
  }

  /** Null for a board that no loop completes. */
  positionOf(board: Tile[]): Position | null {
    const laid = board.slice(STATION.length);
    let fewest: number[] | undefined;
    for (const tile of laid) {
      const through = this.loopsThrough(tile);
      // Finding that a tile is on no loop takes a look at all of them, so one such tile is enough.
      if (through.length === 0) return null;
      if (through.length < (fewest?.length ?? Infinity)) fewest = through;
    }
    const entries = [...(fewest ?? this.loops.keys())].flatMap((number) => {
      const downBits = (this.loops[number] as Loop).bitsOf(laid);
      return downBits === null ? [] : number * STATION_BIT + downBits;
    });
    return entries.length > 0 ? (entries as Position) : null;
  }

  isClosed([entry]: Position): boolean {
    return downBitsIn(entry) === this.loopIn(entry).allBits;
  }

  /** The fewest tiles that would close the loop. */
  completion([entry]: Position): Tile[] {
    return this.loopIn(entry).tilesOf(~downBitsIn(entry));
  }

  /** The tiles of the turn that leads from a board to this position. */
  turnTo([entry]: Position, board: Tile[]): Tile[] {
    const loop = this.loopIn(entry);
    return loop.tilesOf(downBitsIn(entry) ^ (loop.bitsOf(board.slice(STATION.length)) ?? 0));
  }

  /** The position after each turn that leaves a completion. Any other turn loses to a declaration. */
  next(position: Position): Position[] {
    const byLine = new Map<number, Position>();
    for (const entry of position) {
      const { lines } = this.loopIn(entry);
      const downBits = downBitsIn(entry) | STATION_BIT;
      for (let at = 0; at < lines.length; at += 3) {
        const bits = lines[at + 1] as number;
        if (bits & downBits || !((lines[at + 2] as number) & downBits)) continue;
        const name = lines[at] as number;
        const after = byLine.get(name);
        if (after) after.push(entry | bits);
        else byLine.set(name, [entry | bits]);
      }
    }
    return [...byLine.values()];
  }

  private loopsThrough(tile: Tile): number[] {
    const name = notationOf([tile]);
    const numbers =
      this.byTile.get(name) ??
      this.loops.flatMap((loop, number) => (loop.bitsOf([tile]) === null ? [] : number));
    this.byTile.set(name, numbers);
    return numbers;
  }

  private loopIn(entry: number): Loop {
    return this.loops[entry >> SETUP.pile] as Loop;
  }
}
