import { SETUP, STATION } from '../setup.ts';
import { tileAt } from '../track.ts';
import { type Tile, TRACKS } from '../types.ts';
import { numberOf, ROW } from './loops.ts';

/** Stands for the station in a set of a loop's tiles, where each of the others has its own bit. */
export const STATION_BIT = 1 << SETUP.pile;

const EAST = 1;
const SOUTH = ROW;
const FACES = TRACKS.length + 1;

const STATION_CELLS = STATION.map(numberOf);

function neighbourBitsOf(cell: number, cells: number[]): number {
  let bits = 0;
  for (const stride of [EAST, -EAST, SOUTH, -SOUTH]) {
    const index = cells.indexOf(cell + stride);
    if (index >= 0) bits |= 1 << index;
    else if (STATION_CELLS.includes(cell + stride)) bits |= STATION_BIT;
  }
  return bits;
}

/** One way that the track could end up. */
export class Loop {
  readonly allBits: number;
  private knownLines: Int32Array | null = null;

  constructor(readonly tiles: Tile[]) {
    this.allBits = (1 << tiles.length) - 1;
  }

  /**
   * Each line of its tiles that one turn could lay, as three numbers: a name that is the same in
   * every loop, the line's bits, and the bits of which one has to be down first.
   */
  get lines(): Int32Array {
    this.knownLines ??= this.findLines();
    return this.knownLines;
  }

  /** The bits of these tiles; null if one of them is not part of this loop. */
  bitsOf(laid: Tile[]): number | null {
    let bits = 0;
    for (const tile of laid) {
      const own = tileAt(this.tiles, tile);
      if (own?.track !== tile.track) return null;
      bits |= 1 << this.tiles.indexOf(own);
    }
    return bits;
  }

  tilesOf(bits: number): Tile[] {
    return this.tiles.filter((_tile, index) => bits & (1 << index));
  }

  private findLines(): Int32Array {
    const cells = this.tiles.map(numberOf);
    const neighbours = cells.map((cell) => neighbourBitsOf(cell, cells));
    const lines: number[] = [];
    for (const first of cells) {
      for (const stride of [EAST, SOUTH]) {
        let [faces, bits, neighbourBits] = [0, 0, 0];
        for (let length = 1; length <= SETUP.tilesPerTurn; length++) {
          const index = cells.indexOf(first + (length - 1) * stride);
          const tile = this.tiles[index];
          if (!tile) break;
          faces = faces * FACES + TRACKS.indexOf(tile.track) + 1;
          bits |= 1 << index;
          neighbourBits |= neighbours[index] as number;
          const name = 2 * (faces * ROW * ROW + first) + Number(stride === SOUTH);
          if (length > 1 || stride === EAST) lines.push(name, bits, neighbourBits);
        }
      }
    }
    return Int32Array.from(lines);
  }
}
