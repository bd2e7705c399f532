import { Container, type PointData, type Rectangle, Texture } from 'pixi.js';
import type { Condition } from '../../../common/games/arena/types.ts';
import type { Motion } from '../../stage/Motion.ts';
import { Picture, Piece } from '../../stage/Piece.ts';
import { svgTexture } from '../../stage/textures.ts';
import type { Art } from './art.ts';
import { armSvg, bodySvg, type Look, SHOULDER } from './fighterSvg.ts';

/** The room that a fighter takes, with weapon and hat. */
const SIZE = { width: 210, height: 256 };
const FALLEN = -1.42;

/** One fighter's sprite. It faces right, and is mirrored on the far side. */
export class FighterPiece extends Piece {
  look: Look | null = null;
  /** The part of the sprite that lunges, flinches and falls. */
  readonly figure = new Piece();
  readonly arm = new Picture(undefined, SHOULDER);
  readonly bubble: Picture;
  private readonly body = new Picture(undefined, { x: 0, y: -120 });
  private readonly stars = new Container();
  private readonly fumes = new Container();

  constructor(
    art: Art,
    private readonly motion: Motion,
  ) {
    super();
    this.bubble = new Picture(art.bubble, { x: 8, y: -118 });
    this.bubble.scale.set(1.15, 1.42);
    for (const [x, y] of [
      [-40, -212],
      [4, -236],
      [46, -214],
    ] as const)
      this.stars.addChild(new Picture(art.star, { x, y }));
    for (const [x, y, zoom] of [
      [-52, -168, 0.7],
      [-66, -40, 1],
      [58, -58, 0.8],
      [-72, -194, 0.5],
    ] as const)
      this.fumes.addChild(Object.assign(new Picture(art.fume, { x, y }), { zoom }));
    this.figure.addChild(this.body, this.arm, this.fumes, this.stars, this.bubble);
    this.addChild(new Picture(art.shade), this.figure);
    this.visible = false;
  }

  /** 1 on the left, and -1 on the right. */
  get facing(): number {
    return Math.sign(this.scale.x);
  }

  /** The position of the fighter's chest, in the stage's coordinates. */
  get chest(): PointData {
    return this.figure.toGlobal({ x: 4, y: -115 });
  }

  get size(): number {
    return this.scale.y;
  }

  fit(box: Rectangle, facing: number): void {
    const size = Math.min(box.width / SIZE.width, box.height / SIZE.height);
    this.position.set(box.x + box.width / 2, box.bottom);
    this.scale.set(facing * size, size);
  }

  async setLook(look: Look | null): Promise<void> {
    this.look = look;
    const textures = look
      ? await Promise.all([svgTexture(bodySvg(look)), svgTexture(armSvg(look))])
      : [];
    const unused = this.look === look ? [this.body.texture, this.arm.texture] : textures;
    if (this.look === look) {
      [this.body.texture = Texture.EMPTY, this.arm.texture = Texture.EMPTY] = textures;
      this.visible = look !== null;
    }
    for (const texture of unused) if (texture !== Texture.EMPTY) texture.destroy(true);
  }

  show({ hp, guard, poisonTurns, dazed }: Condition): void {
    const { motion } = this;
    const isUp = hp > 0;
    this.stars.visible = dazed && isUp;
    this.fumes.visible = poisonTurns > 0 && isUp;
    void motion.to(this.bubble, { alpha: guard > 0 && isUp ? 1 : 0, ms: 250 });
    void motion.to(this.figure, {
      rotation: isUp ? 0 : FALLEN,
      y: isUp ? 0 : -44,
      ms: 600,
      ease: 'outBounce',
    });
    // A fallen fighter lies where they stood, and not off the edge of the sand.
    void motion.to(this.figure.pivot, { y: isUp ? 0 : -90, ms: 400 });
  }
}
