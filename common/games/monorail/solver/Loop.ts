import { SETUP, STATION } from '../setup.ts';
import { beside, distance, tileAt } from '../track.ts';
import type { Tile } from '../types.ts';

/** Stands for the station in a set of a loop's tiles, where each of the others has its own bit. */
export const STATION_BIT = 1 << SETUP.pile;

/** A line of a loop's tiles that one turn could lay. */
export interface Line {
  /** The same object for the same tiles, in whichever loop. */
  tiles: Tile[];
  bits: number;
  /** One of these has to be down first. */
  neighbourBits: number;
}

/** One way that the track could end up. */
export class Loop {
  readonly allBits: number;
  private knownLines: Line[] | null = null;

  constructor(
    readonly number: number,
    readonly tiles: Tile[],
    private readonly shared: (tiles: Tile[]) => Tile[],
  ) {
    this.allBits = STATION_BIT | ((1 << tiles.length) - 1);
  }

  get lines(): Line[] {
    this.knownLines ??= this.tiles.flatMap((first) => [
      this.lineOf([first]),
      ...this.longerLinesFrom(first, 'e'),
      ...this.longerLinesFrom(first, 's'),
    ]);
    return this.knownLines;
  }

  /** The bits of these tiles and the station; 0 if one of them is not part of this loop. */
  bitsOf(laid: Tile[]): number {
    let bits = STATION_BIT;
    for (const tile of laid) {
      const own = tileAt(this.tiles, tile);
      if (own?.track !== tile.track) return 0;
      bits |= 1 << this.tiles.indexOf(own);
    }
    return bits;
  }

  private longerLinesFrom(first: Tile, side: 'e' | 's'): Line[] {
    const lines: Line[] = [];
    const tiles = [first];
    let next = tileAt(this.tiles, beside(first, side));
    while (next && tiles.push(next) <= SETUP.tilesPerTurn) {
      lines.push(this.lineOf([...tiles]));
      next = tileAt(this.tiles, beside(next, side));
    }
    return lines;
  }

  private lineOf(tiles: Tile[]): Line {
    const touches = (other: Tile): boolean => tiles.some((tile) => distance(tile, other) === 1);
    const neighbours = this.bitsOf(this.tiles.filter(touches));
    return {
      tiles: this.shared(tiles),
      bits: this.bitsOf(tiles) ^ STATION_BIT,
      neighbourBits: STATION.some(touches) ? neighbours : neighbours ^ STATION_BIT,
    };
  }
}
