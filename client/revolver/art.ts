import type { Texture } from 'pixi.js';
import { EFFECT_SOURCES } from '../stage/Effects.ts';
import { allTextures, svgPart, svgTexture } from '../stage/textures.ts';
import chamber from './art/chamber.svg?raw';
import drum from './art/drum.svg?raw';
import flash from './art/flash.svg?raw';
import heart from './art/heart.svg?raw';
import mark from './art/mark.svg?raw';
import revolver from './art/revolver.svg?raw';
import round from './art/round.svg?raw';

/** The distance between two flutes of the revolver's cylinder. */
const FLUTE_PITCH = 27;
const TURN_FRAMES = 4;

/** Crops to a box whose centre is the part's pivot. */
const cropped = (box: string): string => revolver.replace(/viewBox="[^"]+"/, `viewBox="${box}"`);

function cylinderFrame(frame: number): Promise<Texture> {
  const shift = (frame * FLUTE_PITCH) / TURN_FRAMES;
  return svgPart(
    cropped('166 40 110 90'),
    'cylinder',
    `#flutes { transform: translateY(${shift}px) }`,
  );
}

const SOURCES = {
  gun: () => svgTexture(revolver, '#hammer, #trigger, #cylinder { display: none }'),
  gunShadow: () =>
    svgPart(
      revolver,
      'gun',
      '#gun { filter: url(#blur) } #gun * { fill: #fff; stroke: #fff } #hammer { display: none }',
    ),
  hammer: () => svgPart(cropped('88 16 120 120'), 'hammer'),
  trigger: () => svgPart(cropped('142 86 90 90'), 'trigger'),
  drum: () => svgTexture(drum),
  mark: () => svgTexture(mark),
  unknown: () => svgPart(chamber, 'unknown'),
  knownLive: () => svgPart(chamber, 'knownLive'),
  knownBlank: () => svgPart(chamber, 'knownBlank'),
  spentLive: () => svgPart(chamber, 'spentLive'),
  spentBlank: () => svgPart(chamber, 'spentBlank'),
  live: () => svgPart(round, 'live'),
  blank: () => svgPart(round, 'blank'),
  heart: () => svgPart(heart, 'heart'),
  heartSocket: () => svgPart(heart, 'socket'),
  heartLeft: () => svgPart(heart, 'heart', '#heart { clip-path: url(#left) }'),
  heartRight: () => svgPart(heart, 'heart', '#heart { clip-path: url(#right) }'),
  flash: () => svgTexture(flash),
  ...EFFECT_SOURCES,
};

export type RevolverArt = Record<keyof typeof SOURCES, Texture> & { cylinderFrames: Texture[] };

/** Draws the revolver's textures, together with a game's own. */
export async function loadRevolverArt<Own extends string>(
  own: Record<Own, () => Promise<Texture>>,
): Promise<RevolverArt & Record<Own, Texture>> {
  const frames = Array.from({ length: TURN_FRAMES }, (_, frame) => cylinderFrame(frame));
  const [shared, named, cylinderFrames] = await Promise.all([
    allTextures(SOURCES),
    allTextures(own),
    Promise.all(frames),
  ]);
  return { ...shared, ...named, cylinderFrames };
}
