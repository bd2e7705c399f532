import type { Texture } from 'pixi.js';
import { EFFECT_SOURCES } from '../../stage/Effects.ts';
import { allTextures, svgPart } from '../../stage/textures.ts';
import marks from './art/marks.svg?raw';

const part = (id: string) => (): Promise<Texture> => svgPart(marks, id);

const SOURCES = {
  ...EFFECT_SOURCES,
  bubble: part('bubble'),
  slash: part('slash'),
  arrow: part('arrow'),
  star: part('star'),
  plus: part('plus'),
  fume: part('fume'),
  shade: part('shade'),
};

export type Art = Record<keyof typeof SOURCES, Texture>;

export function loadArt(): Promise<Art> {
  return allTextures(SOURCES);
}
