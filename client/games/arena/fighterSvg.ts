// A fighter as a paper doll: the job gives the outline, the nation the colours, and the gear is worn.
import type { Item } from '../../../common/games/arena/catalog.ts';
import { itemOf } from '../../../common/games/arena/character.ts';
import type { Fighter, Job, Nation } from '../../../common/games/arena/types.ts';
import arm from './art/arm.svg?raw';
import fighter from './art/fighter.svg?raw';

export type Look = Pick<Fighter, 'job' | 'nation' | 'weapon' | 'armour'>;

/** The shoulder's position, measured from between the feet. */
export const SHOULDER = { x: 24, y: -120 };

export const NATION_COLORS: Record<Nation, string> = {
  highland: '#5fae5a',
  ember: '#e0533d',
  tide: '#3f8fe0',
};
const CLOTH: Record<Job, string> = { warrior: '#8f4a3a', archer: '#6f8f4a', cleric: '#efe6d2' };
/** Without a weapon, a fighter carries a wooden one of their job. */
const PRACTICE: Record<Job, Item['shape']> = { warrior: 'sword', archer: 'bow', cleric: 'staff' };

/** Wood, then steel, cobalt and gold. */
export const TIER_COLORS = ['#b98a52', '#d3dbe6', '#74c7ff', '#ffd24f'];
const HILTS = ['#7a4a26', '#8e99a8', '#e9f4ff', '#e0533d'];
const WEAVES = ['', '#6d6486', '#2f4f8f', '#6a2a7a'];
const LAYERS = [
  'warrior',
  'archer',
  'cleric',
  'sword',
  'dagger',
  'bow',
  'staff',
  'plate',
  'leather',
  'robe',
];

export function weaponShapeOf({ job, weapon }: Look): Item['shape'] {
  return itemOf(weapon)?.shape ?? PRACTICE[job];
}

function styled(svg: string, look: Look): string {
  const [weapon, armour] = [itemOf(look.weapon), itemOf(look.armour)];
  const [edge, trim] = [weapon?.tier ?? 0, armour?.tier ?? 0];
  const worn = [look.job, weaponShapeOf(look), armour?.shape];
  const hidden = LAYERS.filter((layer) => !worn.some((one) => one === layer)).map(
    (layer) => `.${layer}`,
  );
  const css = `${hidden.join()} { display: none }
    .banner { fill: ${NATION_COLORS[look.nation]} }
    .cloth { fill: ${CLOTH[look.job]} } .sleeve { stroke: ${CLOTH[look.job]} }
    .blade { fill: ${TIER_COLORS[edge]} } .hilt { fill: ${HILTS[edge]} }
    .trim { fill: ${TIER_COLORS[trim]} } .trim-line { stroke: ${TIER_COLORS[trim]} } .weave { fill: ${WEAVES[trim]} }`;
  return svg.replace(/<\/svg>\s*$/, `<style>${css}</style></svg>`);
}

export const bodySvg = (look: Look): string => styled(fighter, look);
export const armSvg = (look: Look): string => styled(arm, look);

/** Body and arm in one picture. */
export function portraitSvg(look: Look): string {
  const within = (svg: string): string =>
    svg.slice(svg.indexOf('>') + 1, svg.lastIndexOf('</svg>'));
  const parts = `${within(fighter)}<g transform="translate(${SHOULDER.x} ${SHOULDER.y})">${within(arm)}</g>`;
  return styled(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-100 -252 230 260">${parts}</svg>`,
    look,
  );
}
