import type { Texture } from 'pixi.js';
import { COLOURS } from '../../../common/games/flip/types.ts';
import { EFFECT_SOURCES, type EffectArt } from '../../stage/Effects.ts';
import { allTextures, svgTexture, withIcon } from '../../stage/textures.ts';
import back from './art/back.svg?raw';
import face from './art/face.svg?raw';
import { suitOf } from './colours.ts';

/** A card's picture, with the gap around it. */
export const CARD_SIZE = 132;

export type Art = EffectArt & { back: Texture; faces: Texture[] };

function faceOf(seat: number): Promise<Texture> {
  const { path, color, ink } = suitOf(seat);
  const css = `#field { fill: ${color} } #frame { stroke: ${ink} }`;
  return svgTexture(withIcon(face, { path, color: ink }, 66), css);
}

export async function loadArt(): Promise<Art> {
  const [named, faces] = await Promise.all([
    allTextures({ ...EFFECT_SOURCES, back: () => svgTexture(back) }),
    Promise.all(COLOURS.map((_colour, seat) => faceOf(seat))),
  ]);
  return { ...named, faces };
}
