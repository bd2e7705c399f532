import { Container } from 'pixi.js';
import type { Motion } from '../../stage/Motion.ts';
import { Picture, Piece } from '../../stage/Piece.ts';
import { type Art, towerTexture } from './art.ts';

/** From a tower's spot up to its weapon. */
export const WEAPON_HEIGHT = 36;

const STAR_PITCH = 15;

export class TowerPiece extends Piece {
  level = 1;
  /** The tick of the last shot that has been shown. */
  firedAt = 0;
  private readonly body: Picture;
  private readonly stars = new Container();

  constructor(
    private readonly art: Art,
    private readonly motion: Motion,
    readonly kind: string,
  ) {
    super();
    this.body = new Picture(towerTexture(art, kind), { x: 0, y: 20 });
    // The pivot is the tower's foot, so that it grows and recoils from there.
    this.body.anchor.y = 0.88;
    this.addChild(this.body, this.stars);
  }

  /** One star for each upgrade. */
  setLevel(level: number): void {
    this.level = level;
    this.stars.removeChildren();
    for (let star = 0; star < level - 1; star++)
      this.stars.addChild(
        new Picture(this.art.star, { x: (star - (level - 2) / 2) * STAR_PITCH, y: 24 }),
      );
  }

  rise(): void {
    this.body.scale.set(1.25, 0.3);
    void this.motion.to(this.body.scale, { x: 1, y: 1, ms: 380, ease: 'outBack' });
  }

  recoil(): void {
    this.body.scale.set(1.06, 0.92);
    void this.motion.to(this.body.scale, { x: 1, y: 1, ms: 160 });
  }

  async sink(): Promise<void> {
    await this.motion.to(this, { zoom: 0.5, alpha: 0, ms: 200 });
    this.removeFromParent();
  }
}
