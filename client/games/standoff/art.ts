import ghost from 'game-icons/ghost';
import type { Texture } from 'pixi.js';
import { CARDS, type Card } from '../../../common/games/standoff/types.ts';
import { loadRevolverArt, type RevolverArt } from '../../revolver/art.ts';
import { svgTexture, withIcon } from '../../stage/textures.ts';
import back from './art/back.svg?raw';
import face from './art/card.svg?raw';
import { CARD_LOOKS } from './cards.ts';

export const GHOST_LOOK = { path: ghost, color: '#dfe9f7' };

const EMPTY = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-32 -32 64 64"></svg>';

type Draw = () => Promise<Texture>;

const FACES = Object.fromEntries(
  CARDS.map((card) => [card, () => svgTexture(withIcon(face, CARD_LOOKS[card], 56))]),
) as Record<Card, Draw>;

const SOURCES = {
  ...FACES,
  back: () => svgTexture(back),
  ghost: () => svgTexture(withIcon(EMPTY, GHOST_LOOK, 64)),
};

export type Art = RevolverArt & Record<keyof typeof SOURCES, Texture>;

export function loadArt(): Promise<Art> {
  return loadRevolverArt(SOURCES);
}
