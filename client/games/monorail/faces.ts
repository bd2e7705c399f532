// Turning and flipping a tile, which has a straight face and a bent one.
import { clashesOf } from '../../../common/games/monorail/track.ts';
import { type Cell, type Tile, TRACKS, type Track } from '../../../common/games/monorail/types.ts';

/** Each face's tracks, a quarter turn clockwise from one to the next. */
const FACES: Record<'straight' | 'bend', Track[]> = {
  straight: ['ew', 'ns'],
  bend: ['es', 'sw', 'nw', 'ne'],
};

const IN_ORDER = [...FACES.straight, ...FACES.bend];

export function poseOf(track: Track): { face: keyof typeof FACES; quarters: number } {
  const face = FACES.straight.includes(track) ? 'straight' : 'bend';
  return { face, quarters: FACES[face].indexOf(track) };
}

const stepIn = (tracks: Track[], track: Track, steps: number): Track =>
  tracks.at((tracks.indexOf(track) + steps) % tracks.length) as Track;

export function turned(track: Track, quarters: 1 | -1): Track {
  return stepIn(FACES[poseOf(track).face], track, quarters);
}

export function flipped(track: Track): Track {
  return poseOf(track).face === 'straight' ? 'es' : 'ew';
}

export function cycled(track: Track): Track {
  return stepIn(IN_ORDER, track, 1);
}

/** The first track that suits the tiles around a cell, or else one that clashes least. */
export function likelyTrack(cell: Cell, tiles: Tile[]): Track {
  const clashes = (track: Track): number => clashesOf({ ...cell, track }, tiles).length;
  return IN_ORDER.reduce((best, track) => (clashes(track) < clashes(best) ? track : best));
}

export function glyphOf(track: Track): string {
  return '─│┌┐└┘'.charAt(TRACKS.indexOf(track));
}
