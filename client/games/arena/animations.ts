// The animation and the sound of each effect.
import type { Texture } from 'pixi.js';
import type { EffectEvent } from '../../../common/games/arena/types.ts';
import { between } from '../../stage/Effects.ts';
import type { SceneTools } from '../../stage/SceneTools.ts';
import type { Art } from './art.ts';
import type { FighterPiece } from './FighterPiece.ts';
import { weaponShapeOf } from './fighterSvg.ts';
import { EFFECT_LOOKS } from './icons.ts';
import { SOUNDS } from './sounds.ts';

export interface Cast {
  tools: SceneTools;
  art: Art;
  caster: FighterPiece;
  /** The fighter whom the effect reaches, who may be the caster. */
  target: FighterPiece;
}

async function lunge({ tools, art, caster, target }: Cast): Promise<void> {
  const { motion, effects } = tools;
  const reach = Math.max(0, Math.abs(target.x - caster.x) / caster.size - 150);
  void motion.to(caster.arm, { rotation: -0.9, ms: 200 });
  await motion.to(caster.figure, { x: reach, ms: 220, ease: 'inCubic' });
  tools.sound(SOUNDS.swing);
  await motion.to(caster.arm, { rotation: 1.1, ms: 90, ease: 'inQuad' });
  const scale = { x: caster.facing * caster.size, y: caster.size };
  effects.flourish(art.slash, target.chest, { scale }, { rotation: 0.6 * caster.facing, ms: 260 });
  void motion.to(caster.figure, { x: 0, delay: 120, ms: 300 });
  void motion.to(caster.arm, { rotation: 0, delay: 120, ms: 300 });
}

async function send(
  { tools, caster, target }: Cast,
  texture: Texture,
  tint: string,
  ms: number,
): Promise<void> {
  const scale = { x: caster.facing * caster.size, y: caster.size };
  const missile = tools.effects.spawn(texture, caster.arm.toGlobal({ x: 60, y: 0 }), {
    scale,
    tint,
  });
  await tools.motion.to(missile, { ...target.chest, ms, ease: 'inQuad' });
  missile.removeFromParent();
}

async function raiseArm({ tools, caster }: Cast, rotation: number): Promise<void> {
  await tools.motion.to(caster.arm, { rotation, ms: 170 });
  void tools.motion.to(caster.arm, { rotation: 0, delay: 200, ms: 260 });
}

async function strike(cast: Cast): Promise<void> {
  const { tools, art, caster } = cast;
  const shape = caster.look && weaponShapeOf(caster.look);
  if (shape !== 'bow' && shape !== 'staff') return lunge(cast);
  await raiseArm(cast, shape === 'bow' ? -0.12 : 0.5);
  tools.sound(shape === 'bow' ? SOUNDS.loose : SOUNDS.cast);
  await (shape === 'bow'
    ? send(cast, art.arrow, '#ffffff', 190)
    : send(cast, art.glow, '#ffe9a8', 280));
}

/** Animates the caster, up to the moment at which the effect lands. */
export async function animateCast(cast: Cast, { type }: EffectEvent): Promise<void> {
  if (type === 'damage') await strike(cast);
  if (type === 'heal' || type === 'guard') await raiseArm(cast, -0.6);
  if (type === 'poison') await send(cast, cast.art.fume, '#ffffff', 260);
}

function rise({ tools, target }: Cast, texture: Texture, count: number): void {
  const { size, chest } = target;
  for (let mote = 0; mote < count; mote++) {
    const at = { x: chest.x + between(-60, 60) * size, y: chest.y + between(-10, 100) * size };
    tools.effects.flourish(
      texture,
      at,
      { zoom: between(0.6, 1.3) * size },
      { y: at.y - 110 * size, ms: between(600, 1000), ease: 'inQuad' },
    );
  }
}

async function sway({ tools, target }: Cast, offsets: number[]): Promise<void> {
  for (const x of offsets) await tools.motion.to(target.figure, { x, ms: 90, ease: 'inOutSine' });
}

export function animateImpact(cast: Cast, event: EffectEvent): void {
  const { tools, art, target } = cast;
  const { chest, size } = target;
  switch (event.type) {
    case 'damage':
      tools.sound(event.absorbed > 0 ? SOUNDS.blocked : SOUNDS.damage);
      tools.effects.sparks(
        chest,
        event.absorbed > 0 ? EFFECT_LOOKS.guard.color : 0xffd27a,
        110 * size,
      );
      if (event.amount === 0) return;
      tools.shake(event.after.hp === 0 ? 12 : 4);
      void sway(cast, [-26, -8, 0]);
      return;
    case 'heal':
    case 'guard':
      tools.sound(SOUNDS[event.type]);
      tools.effects.glow(chest, EFFECT_LOOKS[event.type].color, 3 * size);
      if (event.type === 'heal') rise(cast, art.plus, 10);
      return;
    case 'poison':
    case 'poisoned':
      tools.sound(SOUNDS.poison);
      tools.effects.glow(chest, EFFECT_LOOKS.poison.color, 2.4 * size);
      rise(cast, art.fume, 8);
      return;
    case 'stun':
    case 'stunned':
      if (event.amount === 0) return;
      tools.sound(SOUNDS.stun);
      rise(cast, art.star, 4);
      void sway(cast, [-12, 12, -10, 8, 0]);
  }
}
