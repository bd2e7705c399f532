import { rideFromStation } from '../../../common/games/monorail/track.ts';
import type { Tile } from '../../../common/games/monorail/types.ts';

/** Whether the track has a closed loop that leaves a tile out, and so does not win. */
export function hasStrayTile(tiles: Tile[]): boolean {
  // A ride starts from the first tile, and every loop has a tile that can be entered from the left.
  const loops = tiles.map((start) => rideFromStation([start, ...tiles]));
  return loops.some((loop) => loop !== null && loop.length < tiles.length);
}
