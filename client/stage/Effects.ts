import { Container, type PointData, type Texture } from 'pixi.js';
import glow from './art/glow.svg?raw';
import spark from './art/spark.svg?raw';
import type { Motion, Tween } from './Motion.ts';
import { Picture } from './Piece.ts';
import { svgTexture } from './textures.ts';

/** The effect textures, which every game's art includes. */
export const EFFECT_SOURCES = {
  glow: (): Promise<Texture> => svgTexture(glow),
  spark: (): Promise<Texture> => svgTexture(spark),
};

export type EffectArt = Record<keyof typeof EFFECT_SOURCES, Texture>;

interface Pose {
  zoom?: number;
  alpha?: number;
  rotation?: number;
  tint?: number | string;
  scale?: PointData;
}

export const between = (low: number, high: number): number => low + Math.random() * (high - low);

export function along({ x, y }: PointData, angle: number, distance: number): PointData {
  return { x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance };
}

/** The top layer: light, sparks, and things in flight. */
export class Effects extends Container {
  constructor(
    private readonly art: EffectArt,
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

  /** Shows a sprite that fades as it moves. The animation is not awaited. */
  flourish(texture: Texture, at: PointData, pose: Pose, tween: Tween): void {
    if (!this.motion.isLively) return;
    const picture = this.spawn(texture, at, pose);
    void this.motion.to(picture, { alpha: 0, ...tween }).then(() => picture.removeFromParent());
  }
}
