import type { Texture } from 'pixi.js';
import { EFFECT_SOURCES } from '../../stage/Effects.ts';
import { allTextures, svgPart, svgTexture } from '../../stage/textures.ts';
import house from './art/house.svg?raw';
import parts from './art/parts.svg?raw';
import range from './art/range.svg?raw';
import { MONSTER_KINDS, monsterSvg, TOWER_KINDS, towerSvg } from './looks.ts';

/** The radius of the `range` picture. */
export const RANGE_RADIUS = 200;

const part = (id: string) => (): Promise<Texture> => svgPart(parts, id);

const SOURCES = {
  ...EFFECT_SOURCES,
  house: () => svgTexture(house),
  range: () => svgTexture(range),
  arrow: part('arrow'),
  ball: part('ball'),
  orb: part('orb'),
  bolt: part('bolt'),
  barBack: part('barBack'),
  bar: part('bar'),
  shade: part('shade'),
  star: part('star'),
  coin: part('coin'),
  chill: part('chill'),
  drop: part('drop'),
  cross: part('cross'),
};

export type Art = Record<keyof typeof SOURCES, Texture> & {
  towers: Texture[];
  monsters: Texture[];
};

export async function loadArt(): Promise<Art> {
  const [named, towers, monsters] = await Promise.all([
    allTextures(SOURCES),
    Promise.all(TOWER_KINDS.map((kind) => svgTexture(towerSvg(kind)))),
    Promise.all(MONSTER_KINDS.map((kind) => svgTexture(monsterSvg(kind)))),
  ]);
  return { ...named, towers, monsters };
}

export const towerTexture = (art: Art, kind: string): Texture =>
  art.towers[TOWER_KINDS.indexOf(kind)] as Texture;
export const monsterTexture = (art: Art, kind: string): Texture =>
  art.monsters[MONSTER_KINDS.indexOf(kind)] as Texture;
