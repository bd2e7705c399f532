import { Container, type PointData, type Texture } from 'pixi.js';
import type { Motion, Tween } from '../../stage/Motion.ts';
import { Picture } from '../../stage/Piece.ts';
import type { Art } from './art.ts';

interface Pose {
  zoom?: number;
  alpha?: number;
  rotation?: number;
  tint?: number | string;
}

const between = (low: number, high: number): number => low + Math.random() * (high - low);

function along({ x, y }: PointData, angle: number, distance: number): PointData {
  return { x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance };
}

/** The top layer: light, smoke, sparks, and things in flight. */
export class Effects extends Container {
  constructor(
    private readonly art: Art,
    private readonly motion: Motion,
  ) {
    super();
  }

  /** Adds a picture that the caller moves and then removes. */
  spawn(texture: Texture, at: PointData, pose: Pose = {}): Picture {
    return this.addChild(Object.assign(new Picture(texture, at), pose));
  }

  glow(at: PointData, tint: number | string, zoom: number): void {
    this.flourish(this.art.glow, at, { tint, zoom: zoom * 0.7, alpha: 0.9 }, { zoom, ms: 450 });
  }

  muzzleFlash(muzzle: PointData, heading: number, size: number): void {
    const at = along(muzzle, heading, 80 * size);
    this.flourish(
      this.art.glow,
      muzzle,
      { tint: 0xffc878, zoom: 12 * size, alpha: 0.8 },
      { ms: 380 },
    );
    this.flourish(
      this.art.flash,
      at,
      { rotation: heading, zoom: size },
      { zoom: size * 1.25, ms: 220, ease: 'inQuad' },
    );
  }

  smoke(muzzle: PointData, heading: number, size: number, puffs: number): void {
    for (let puff = 0; puff < puffs; puff++) {
      const drifted = along(muzzle, heading + between(-0.8, 0.8), between(30, 150) * size);
      const pose = { tint: 0xd9dde2, zoom: 0.3 * size, alpha: between(0.3, 0.55) };
      const tween = {
        ...drifted,
        zoom: between(1.1, 2.1) * size,
        ms: between(900, 1500),
        ease: 'outQuad',
      };
      this.flourish(this.art.glow, muzzle, pose, tween);
    }
  }

  sparks(at: PointData, tint: number | string, reach: number): void {
    for (let spark = 0; spark < 14; spark++) {
      const landed = along(at, between(0, 2 * Math.PI), between(0.4, 1) * reach);
      const tween = {
        ...landed,
        zoom: 0.2,
        rotation: between(-2, 2),
        ms: between(450, 750),
        ease: 'outQuad',
      };
      this.flourish(this.art.spark, at, { tint, zoom: between(0.6, 1.2) }, tween);
    }
  }

  /** Something that fades as it moves, and that nobody waits for. */
  private flourish(texture: Texture, at: PointData, pose: Pose, tween: Tween): void {
    if (!this.motion.isLively) return;
    const picture = this.spawn(texture, at, pose);
    void this.motion.to(picture, { alpha: 0, ...tween }).then(() => picture.removeFromParent());
  }
}
