// What each tower and monster looks like, on the field and on a page.
import ballista from 'game-icons/ballista';
import helm from 'game-icons/black-knight-helm';
import bow from 'game-icons/bowman';
import cannon from 'game-icons/cannon';
import crossbow from 'game-icons/crossbow';
import hat from 'game-icons/pointy-hat';
import bottle from 'game-icons/poison-bottle';
import lightning from 'game-icons/power-lightning';
import rat from 'game-icons/rat';
import slime from 'game-icons/slime';
import snowflake from 'game-icons/snowflake-2';
import dragon from 'game-icons/spiked-dragon-head';
import troll from 'game-icons/troll';
import wolf from 'game-icons/wolf-head';
import turret from './art/turret.svg?raw';

export interface TowerLook {
  path: string;
  color: string;
  shot: 'arrow' | 'ball' | 'orb' | 'bolt';
}

const TOWERS: Record<string, TowerLook> = {
  archer: { path: bow, color: '#f3d27a', shot: 'arrow' },
  cannon: { path: cannon, color: '#ff9257', shot: 'ball' },
  frost: { path: snowflake, color: '#a8e4ff', shot: 'orb' },
  repeater: { path: crossbow, color: '#ff7d8a', shot: 'arrow' },
  venom: { path: bottle, color: '#b4ec51', shot: 'orb' },
  mage: { path: hat, color: '#c79bff', shot: 'orb' },
  ballista: { path: ballista, color: '#f4efe4', shot: 'arrow' },
  storm: { path: lightning, color: '#6fa0ff', shot: 'bolt' },
};

export interface MonsterLook {
  path: string;
  color: string;
  /** On the field. */
  size: number;
}

const MONSTERS: Record<string, MonsterLook> = {
  slime: { path: slime, color: '#5fe3c0', size: 50 },
  rat: { path: rat, color: '#e8b9b0', size: 42 },
  wolf: { path: wolf, color: '#ffc24d', size: 52 },
  knight: { path: helm, color: '#cfd9e6', size: 58 },
  troll: { path: troll, color: '#c48bf0', size: 70 },
  dragon: { path: dragon, color: '#ff5a48', size: 104 },
};

export const TOWER_KINDS = Object.keys(TOWERS);
export const MONSTER_KINDS = Object.keys(MONSTERS);

export const towerLook = (kind: string): TowerLook => TOWERS[kind] as TowerLook;
export const monsterLook = (kind: string): MonsterLook => MONSTERS[kind] as MonsterLook;

/** An icon on a dark rim, which also fills the gaps within it, so that it reads on grass and on sand. */
function emblem({ path, color }: { path: string; color: string }, size: number, y: number): string {
  const place = `translate(${-size / 2} ${y - size / 2}) scale(${size / 512})`;
  const rim = `stroke="#17131c" stroke-width="${(512 * 6) / size}" stroke-linejoin="round"`;
  return `<g transform="${place}"><path d="${path}" ${rim}/><path d="${path}" fill="${color}"/></g>`;
}

export function towerSvg(kind: string): string {
  const look = towerLook(kind);
  return turret
    .replaceAll('currentColor', look.color)
    .replace('</svg>', `${emblem(look, 46, -30)}</svg>`);
}

export function monsterSvg(kind: string): string {
  const look = monsterLook(kind);
  const half = look.size / 2 + 4;
  const box = `${-half} ${-half} ${2 * half} ${2 * half}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${emblem(look, look.size, 0)}</svg>`;
}
