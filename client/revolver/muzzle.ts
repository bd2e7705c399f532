import { along, between } from '../stage/Effects.ts';
import type { RevolverBoard } from './RevolverBoard.ts';

/** `strength` is 1 for a usual shot. */
export function flash({ art, effects, revolver }: RevolverBoard, strength: number): void {
  const { muzzle, heading } = revolver;
  const size = revolver.zoom * strength * 1.2;
  effects.flourish(art.glow, muzzle, { tint: 0xffc878, zoom: 12 * size, alpha: 0.8 }, { ms: 380 });
  effects.flourish(
    art.flash,
    along(muzzle, heading, 80 * size),
    { rotation: heading, zoom: size },
    { zoom: size * 1.25, ms: 220, ease: 'inQuad' },
  );
}

export function smoke(
  { art, effects, revolver }: RevolverBoard,
  strength: number,
  puffs: number,
): void {
  const { muzzle, heading } = revolver;
  const size = revolver.zoom * strength;
  for (let puff = 0; puff < puffs; puff++) {
    const drifted = along(muzzle, heading + between(-0.8, 0.8), between(30, 150) * size);
    const pose = { tint: 0xd9dde2, zoom: 0.3 * size, alpha: between(0.3, 0.55) };
    const tween = {
      ...drifted,
      zoom: between(1.1, 2.1) * size,
      ms: between(900, 1500),
      ease: 'outQuad',
    };
    effects.flourish(art.glow, muzzle, pose, tween);
  }
}
