import type { Texture } from 'pixi.js';
import type { Item } from '../../../common/games/roulette/types.ts';
import { allTextures, svgTexture, withIcon } from '../../stage/textures.ts';
import type { Look } from '../../ui/avatars.ts';
import chamber from './art/chamber.svg?raw';
import coin from './art/coin.svg?raw';
import drum from './art/drum.svg?raw';
import flash from './art/flash.svg?raw';
import glow from './art/glow.svg?raw';
import heart from './art/heart.svg?raw';
import mark from './art/mark.svg?raw';
import revolver from './art/revolver.svg?raw';
import round from './art/round.svg?raw';
import spark from './art/spark.svg?raw';
import tile from './art/tile.svg?raw';
import { ITEM_LOOKS } from './items.ts';

/** The distance between two flutes of the revolver's cylinder. */
const FLUTE_PITCH = 27;
const TURN_FRAMES = 4;

const only = (id: string): string =>
  `svg > :is(g, path, rect, circle) { visibility: hidden } #${id} { visibility: visible }`;
const part = (svg: string, id: string, css = ''): Promise<Texture> =>
  svgTexture(svg, `${only(id)} ${css}`);

/** Crops to a box whose centre is the part's pivot. */
const cropped = (box: string): string => revolver.replace(/viewBox="[^"]+"/, `viewBox="${box}"`);

function itemTile(item: Item): Promise<Texture> {
  return svgTexture(withIcon(tile, ITEM_LOOKS[item], 38), '#socket { display: none }');
}

function cylinderFrame(frame: number): Promise<Texture> {
  const shift = (frame * FLUTE_PITCH) / TURN_FRAMES;
  return part(
    cropped('166 40 110 90'),
    'cylinder',
    `#flutes { transform: translateY(${shift}px) }`,
  );
}

const SOURCES = {
  gun: () => svgTexture(revolver, '#hammer, #trigger, #cylinder { display: none }'),
  gunShadow: () =>
    part(
      revolver,
      'gun',
      '#gun { filter: url(#blur) } #gun * { fill: #fff; stroke: #fff } #hammer { display: none }',
    ),
  hammer: () => part(cropped('88 16 120 120'), 'hammer'),
  trigger: () => part(cropped('142 86 90 90'), 'trigger'),
  drum: () => svgTexture(drum),
  mark: () => svgTexture(mark),
  unknown: () => part(chamber, 'unknown'),
  knownLive: () => part(chamber, 'knownLive'),
  knownBlank: () => part(chamber, 'knownBlank'),
  spentLive: () => part(chamber, 'spentLive'),
  spentBlank: () => part(chamber, 'spentBlank'),
  live: () => part(round, 'live'),
  blank: () => part(round, 'blank'),
  heart: () => part(heart, 'heart'),
  heartSocket: () => part(heart, 'socket'),
  heartLeft: () => part(heart, 'heart', '#heart { clip-path: url(#left) }'),
  heartRight: () => part(heart, 'heart', '#heart { clip-path: url(#right) }'),
  slotSocket: () => part(tile, 'socket'),
  heal: () => itemTile('heal'),
  search: () => itemTile('search'),
  bomb: () => itemTile('bomb'),
  glow: () => svgTexture(glow),
  flash: () => svgTexture(flash),
  spark: () => svgTexture(spark),
};

export type Art = Record<keyof typeof SOURCES, Texture> & { cylinderFrames: Texture[] };

export async function loadArt(): Promise<Art> {
  const frames = Array.from({ length: TURN_FRAMES }, (_, frame) => cylinderFrame(frame));
  const [named, cylinderFrames] = await Promise.all([allTextures(SOURCES), Promise.all(frames)]);
  return { ...named, cylinderFrames };
}

export function destroyArt({ cylinderFrames, ...named }: Art): void {
  for (const texture of [...cylinderFrames, ...Object.values(named)]) texture.destroy(true);
}

export function coinFace(look: Look): Promise<Texture> {
  return svgTexture(withIcon(coin, look, 72));
}
