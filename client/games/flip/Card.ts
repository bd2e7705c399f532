import type { Rectangle } from 'pixi.js';
import { NEUTRAL } from '../../../common/games/flip/types.ts';
import type { Motion } from '../../stage/Motion.ts';
import { centreOf, Picture, Piece } from '../../stage/Piece.ts';
import { type Art, CARD_SIZE } from './art.ts';

/** A flip starts past its midpoint, so that a click shows its colour in the very next frame. */
const AT_ONCE = 0.6;

export class Card extends Piece {
  owner = NEUTRAL;
  private formerOwner = NEUTRAL;
  private turned = 1;
  private readonly picture: Picture;

  constructor(
    private readonly art: Art,
    private readonly motion: Motion,
  ) {
    super();
    this.picture = this.addChild(new Picture(art.back));
  }

  /** From 0 to 1: the card rises, shows its edge, and comes down on its other side. */
  get turn(): number {
    return this.turned;
  }

  set turn(progress: number) {
    this.turned = progress;
    const lift = 1 + 0.16 * Math.sin(progress * Math.PI);
    const shown = progress < 0.5 ? this.formerOwner : this.owner;
    this.picture.texture = this.art.faces[shown] ?? this.art.back;
    this.picture.scale.set(lift * Math.max(0.04, Math.abs(Math.cos(progress * Math.PI))), lift);
  }

  fit(box: Rectangle): void {
    this.position.copyFrom(centreOf(box));
    this.zoom = box.width / CARD_SIZE;
  }

  turnTo(owner: number, { isOwnClick = false, delay = 0 } = {}): void {
    [this.formerOwner, this.owner] = [this.owner, owner];
    this.turn = isOwnClick ? AT_ONCE : 0;
    void this.motion.to(this, { turn: 1, ms: isOwnClick ? 140 : 200, delay, ease: 'outSine' });
  }

  async hop(delay: number): Promise<void> {
    await this.motion.to(this.picture, { y: -14, ms: 140, delay, ease: 'outQuad' });
    await this.motion.to(this.picture, { y: 0, ms: 320, ease: 'outBounce' });
  }
}
