import { Container, type PointData, type Rectangle, Sprite } from 'pixi.js';
import { SWING_MS } from '../../common/pace.ts';
import type { Motion } from '../stage/Motion.ts';
import { centreOf, Picture, Piece } from '../stage/Piece.ts';
import type { RevolverArt } from './art.ts';

// Coordinates in `revolver.svg`, in which the gun points to the right.
const CORNER = { x: -10, y: 0 };
const PIVOT = { x: 262, y: 128 };
const MUZZLE = { x: 512, y: 64 };
const HAMMER = { x: 148, y: 76 };
const TRIGGER = { x: 187, y: 131 };
const CYLINDER = { x: 221, y: 85 };
/** The space that the gun needs when it points up or down. */
const UPRIGHT = { width: 320, height: 540 };

/** The heading of a gun that points at nobody. */
export const AT_REST = -Math.PI / 3;

export class Revolver extends Piece {
  /** The heading that the gun has, or is swinging to. */
  direction = AT_REST;
  private readonly body = new Container();
  private readonly shadow: Sprite;
  private readonly fuse: Sprite;
  private readonly hammer: Picture;
  private readonly trigger: Picture;
  private readonly cylinder: Picture;
  private swinging: Promise<void> = Promise.resolve();
  private kickBack = 0;
  private cylinderTurn = 0;

  constructor(
    private readonly art: RevolverArt,
    private readonly motion: Motion,
  ) {
    super();
    const pivot = { x: PIVOT.x - CORNER.x, y: PIVOT.y - CORNER.y };
    this.shadow = new Sprite({
      texture: art.gunShadow,
      tint: 0x000000,
      alpha: 0.5,
      pivot,
      x: 14,
      y: 18,
    });
    this.fuse = new Sprite({ texture: art.gunShadow, tint: 0xff9a3c, alpha: 0, position: CORNER });
    this.hammer = new Picture(art.hammer, HAMMER);
    this.trigger = new Picture(art.trigger, TRIGGER);
    this.cylinder = new Picture(art.cylinderFrames[0], CYLINDER);
    const frame = new Sprite({ texture: art.gun, position: CORNER });
    this.body.addChild(this.fuse, this.hammer, this.trigger, frame, this.cylinder);
    this.addChild(this.shadow, this.body);
    this.heading = AT_REST;
    this.kick = 0;
  }

  /** The shadow turns with the gun, but always falls the same way. */
  get heading(): number {
    return this.body.rotation;
  }

  set heading(radians: number) {
    this.body.rotation = radians;
    this.shadow.rotation = radians;
  }

  /** How far the recoil has pushed the gun back. */
  get kick(): number {
    return this.kickBack;
  }

  set kick(distance: number) {
    this.kickBack = distance;
    this.body.pivot.set(PIVOT.x + distance, PIVOT.y);
    this.shadow.pivot.x = PIVOT.x - CORNER.x + distance;
  }

  get notches(): number {
    return this.cylinderTurn;
  }

  set notches(turned: number) {
    const frames = this.art.cylinderFrames;
    this.cylinderTurn = turned;
    this.cylinder.texture =
      frames[Math.round(turned * frames.length) % frames.length] ?? this.cylinder.texture;
  }

  get muzzle(): PointData {
    return this.body.toGlobal(MUZZLE);
  }

  layout(box: Rectangle): void {
    this.position = centreOf(box);
    this.zoom = Math.min(box.width / UPRIGHT.width, box.height / UPRIGHT.height);
  }

  /** Swings to a heading in radians: by default a little past it, and back. */
  point(direction: number, ms = SWING_MS, ease = 'outBack(1.1)'): Promise<void> {
    if (direction !== this.direction) {
      this.direction = direction;
      this.swinging = this.motion.to(this, { heading: direction, ms, ease });
    }
    return this.swinging;
  }

  setArmed(isArmed: boolean): void {
    const alpha = Number(isArmed);
    if (this.fuse.alpha !== alpha) void this.motion.to(this.fuse, { alpha, ms: 250 });
  }

  async cock(ms: number): Promise<void> {
    void this.motion.to(this.trigger, { rotation: 0.2, ms });
    await this.motion.to(this.hammer, { rotation: -0.62, ms, ease: 'inOutSine' });
  }

  async release(ms: number): Promise<void> {
    await this.motion.to(this.hammer, { rotation: 0, ms, ease: 'inQuad' });
    void this.motion.to(this.trigger, { rotation: 0, ms: 200, delay: 150 });
  }

  /** A strength of 1 is a live round. */
  async recoil(strength: number, withinMs: number): Promise<void> {
    const heading = this.direction;
    const kicked = { kick: 60 * strength, heading: heading - 0.3 * strength, ms: 70 };
    await this.motion.to(this, kicked);
    await this.motion.to(this, { kick: 0, heading, ms: 0.6 * withinMs, ease: 'outBack(1.2)' });
  }

  turnCylinder(notches: number, ms: number): Promise<void> {
    return this.motion.to(this, { notches: Math.round(this.notches) + notches, ms });
  }
}
