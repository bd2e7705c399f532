import type { Texture } from 'pixi.js';
import { EFFECT_SOURCES } from '../../stage/Effects.ts';
import { allTextures, svgPart, svgTexture } from '../../stage/textures.ts';
import car from './art/car.svg?raw';
import marks from './art/marks.svg?raw';
import station from './art/station.svg?raw';
import tile from './art/tile.svg?raw';

/** The side of a tile's picture, and so of a cell on the board. */
export const CELL = 100;

const SOURCES = {
  ...EFFECT_SOURCES,
  straight: () => svgTexture(tile, '#bend { display: none }'),
  bend: () => svgTexture(tile, '#straight { display: none }'),
  station: () => svgTexture(station),
  engine: () => svgPart(car, 'engine'),
  coach: () => svgPart(car, 'coach'),
  shadow: () => svgPart(marks, 'shadow'),
  outline: () => svgPart(marks, 'outline'),
  dashes: () => svgPart(marks, 'dashes'),
  socket: () => svgPart(marks, 'socket'),
  cursor: () => svgPart(marks, 'cursor'),
  clash: () => svgPart(marks, 'clash'),
};

export type Art = Record<keyof typeof SOURCES, Texture>;

export function loadArt(): Promise<Art> {
  return allTextures(SOURCES);
}
