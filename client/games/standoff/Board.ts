import type { PointData, Texture } from 'pixi.js';
import { HEARTS } from '../../../common/games/standoff/setup.ts';
import { SEATS } from '../../../common/games/standoff/types.ts';
import { atSeat } from '../../../common/turns.ts';
import { Hearts } from '../../revolver/Hearts.ts';
import { RevolverBoard } from '../../revolver/RevolverBoard.ts';
import { centreOf, type Picture, placeOf } from '../../stage/Piece.ts';
import type { SceneTools } from '../../stage/SceneTools.ts';
import { nameOf } from '../../strings.ts';
import type { Art } from './art.ts';
import type { MatchModel } from './MatchModel.ts';
import { SOUNDS } from './sounds.ts';

const FULL_TURN = 2 * Math.PI;
/** The zoom of a card as it leaves or reaches a seat. */
export const AT_SEAT = 0.3;

/** All the objects on the table's surface. The files in `acts/` animate them. */
export class Board extends RevolverBoard<Art> {
  /** The seat that the last live round has hit. */
  lastHit = 0;
  private readonly hearts: Hearts[];
  private faces: PointData[] = [];

  constructor(
    tools: SceneTools,
    art: Art,
    readonly match: MatchModel,
  ) {
    super(tools, art, match.isDim);
    this.hearts = Array.from({ length: SEATS.max }, () => new Hearts(art, this.motion, HEARTS.max));
    this.stage.root.addChild(this.cylinder, ...this.hearts, this.revolver, this.effects);
  }

  get centre(): PointData {
    return placeOf(this.revolver);
  }

  /** The zoom of a card that is held up for all to see. */
  get heldUp(): number {
    return Math.min(1.5, Math.max(0.8, 2.6 * this.revolver.zoom));
  }

  layout(): void {
    const { stage } = this;
    const { maxHp, players } = this.match.state.value;
    const rows = stage.anchors('hearts-');
    this.faces = stage.anchors('face-').map(centreOf);
    this.revolver.layout(stage.anchor('gun'));
    this.cylinder.layout(stage.anchor('cylinder'));
    this.hearts.forEach((hearts, seat) => {
      const row = rows[seat];
      hearts.visible = row !== undefined && (players[seat]?.hp ?? 0) > 0;
      if (row) hearts.layout(row, maxHp);
    });
  }

  /** Puts everything as the match's state has it. */
  show(): void {
    const { players, phase, spent, bombArmed } = this.match.state.value;
    for (const [seat, { hp }] of players.entries()) this.heartsOf(seat).show(hp);
    if (phase === 'waiting') this.cylinder.empty();
    else this.cylinder.show(spent, this.match.next.value);
    this.revolver.setArmed(phase === 'playing' && bombArmed);
    this.stage.invalidate();
  }

  heartsOf(seat: number): Hearts {
    return atSeat(this.hearts, seat);
  }

  faceOf(seat: number): PointData {
    return this.faces[seat] ?? this.centre;
  }

  /** A place just inside the ring. The page's avatars would hide a card that lay on the seat itself. */
  inFrontOf(seat: number): PointData {
    const face = this.faceOf(seat);
    return { x: (face.x + this.centre.x) / 2, y: (face.y + this.centre.y) / 2 };
  }

  nameAt(seat: number): string {
    return nameOf(atSeat(this.match.players.value, seat));
  }

  /** The heading towards a seat that is the shortest swing away. */
  headingTo(seat: number): number {
    const [from, to] = [this.centre, this.faceOf(seat)];
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    return angle + FULL_TURN * Math.round((this.revolver.direction - angle) / FULL_TURN);
  }

  aimAt(seat: number): Promise<void> {
    return this.swingTo(this.headingTo(seat));
  }

  /** Moves a picture from one place to another, and removes it. */
  async pass(texture: Texture, from: PointData, to: PointData, ms: number): Promise<void> {
    const picture: Picture = this.effects.spawn(texture, from, { zoom: 1.5 * AT_SEAT });
    await this.motion.to(picture, { ...to, zoom: AT_SEAT, rotation: -0.3, ms, ease: 'inOutQuad' });
    picture.removeFromParent();
  }

  ownSound(name: keyof typeof SOUNDS): void {
    this.tools.sound(SOUNDS[name]);
  }
}
