import type { PointData, Rectangle } from 'pixi.js';
import type { Motion } from '../stage/Motion.ts';
import { Picture, Piece, placeOf } from '../stage/Piece.ts';
import type { RevolverArt } from './art.ts';

const PITCH = 44;

export class Hearts extends Piece {
  private readonly hearts: Picture[] = [];
  private readonly sockets: Picture[] = [];
  hp = 0;

  constructor(
    private readonly art: RevolverArt,
    private readonly motion: Motion,
    /** The most hearts that any options allow. */
    most: number,
  ) {
    super();
    for (let index = 0; index < most; index++) {
      const place = { x: (index + 0.5) * PITCH, y: PITCH / 2 };
      const heart = new Picture(art.heart, place);
      const socket = new Picture(art.heartSocket, place);
      this.hearts.push(heart);
      this.sockets.push(socket);
      this.addChild(socket, heart);
    }
  }

  layout(box: Rectangle, maxHp: number): void {
    this.position.set(box.x, box.y);
    this.zoom = Math.min(box.height, box.width / maxHp) / PITCH;
    this.sockets.forEach((socket, index) => {
      socket.visible = index < maxHp;
    });
  }

  placeOfHeart(index: number): PointData {
    return placeOf(this.hearts[index] ?? this);
  }

  show(hp: number): void {
    this.hp = hp;
    this.hearts.forEach((heart, index) => {
      heart.visible = index < hp;
    });
  }

  async breakDownTo(hp: number): Promise<void> {
    const lost = this.hearts.slice(hp, this.hp);
    this.show(hp);
    await Promise.all(lost.flatMap((heart) => [this.dropHalf(heart, -1), this.dropHalf(heart, 1)]));
  }

  async gainOne(): Promise<void> {
    const heart = this.hearts[this.hp];
    if (!heart) return;
    this.show(this.hp + 1);
    heart.zoom = 0;
    await this.motion.to(heart, { zoom: 1, ms: 320, ease: 'outBack(3)' });
  }

  private async dropHalf({ x, y }: PointData, side: number): Promise<void> {
    const half = this.addChild(
      new Picture(side < 0 ? this.art.heartLeft : this.art.heartRight, { x, y }),
    );
    await this.motion.to(half, { zoom: 1.7, x: x + side * 5, rotation: side * 0.15, ms: 200 });
    await this.motion.to(half, {
      x: x + side * 24,
      y: y + 56,
      rotation: side,
      alpha: 0,
      ms: 500,
      delay: 80,
      ease: 'inQuad',
    });
    half.removeFromParent();
  }
}
