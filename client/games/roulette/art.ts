import type { Texture } from 'pixi.js';
import type { Item } from '../../../common/games/roulette/types.ts';
import { loadRevolverArt, type RevolverArt } from '../../revolver/art.ts';
import { ITEM_LOOKS } from '../../revolver/items.ts';
import { svgPart, svgTexture, withIcon } from '../../stage/textures.ts';
import tile from './art/tile.svg?raw';

function itemTile(item: Item): Promise<Texture> {
  return svgTexture(withIcon(tile, ITEM_LOOKS[item], 38), '#socket { display: none }');
}

const SOURCES = {
  slotSocket: () => svgPart(tile, 'socket'),
  heal: () => itemTile('heal'),
  search: () => itemTile('search'),
  bomb: () => itemTile('bomb'),
};

export type Art = RevolverArt & Record<keyof typeof SOURCES, Texture>;

export function loadArt(): Promise<Art> {
  return loadRevolverArt(SOURCES);
}
