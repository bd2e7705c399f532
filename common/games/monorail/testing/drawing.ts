import { TRACKS } from '../types.ts';

const GLYPHS = '─│┌┐└┘';

/** Tiles from a picture whose first character lies at (x, y). Any other character is an empty cell. */
export function drawn(x, y, ...rows) {
  return rows.flatMap((row, down) =>
    [...row].flatMap((glyph, right) =>
      GLYPHS.includes(glyph)
        ? { x: x + right, y: y + down, track: TRACKS[GLYPHS.indexOf(glyph)] }
        : [],
    ),
  );
}
