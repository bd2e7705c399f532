import type { Rectangle } from 'pixi.js';
import type { Round } from '../../../common/cylinder.ts';
import { rowOffset, sortedRounds } from '../../revolver/loading.ts';
import type { Motion } from '../../stage/Motion.ts';
import { centreOf, Picture, Piece } from '../../stage/Piece.ts';
import type { Art } from './art.ts';

const HEIGHT = 96;
const PITCH = 48;

/** The rounds that are left, live ones first: a count, not an order. */
export class Rounds extends Piece {
  private row: { round: Round; picture: Picture }[] = [];

  constructor(
    private readonly art: Art,
    private readonly motion: Motion,
  ) {
    super();
  }

  layout(box: Rectangle): void {
    this.position = centreOf(box);
    this.zoom = box.height / HEIGHT;
  }

  show(live: number, blank: number): void {
    const rounds = sortedRounds(live, blank);
    if (rounds.join() === this.row.map(({ round }) => round).join()) return;
    this.removeChildren();
    this.row = rounds.map((round, index) => {
      const place = { x: rowOffset(index, rounds.length) * PITCH, y: 0 };
      return { round, picture: this.addChild(new Picture(this.art[round], place)) };
    });
  }

  async take(round: Round): Promise<void> {
    const taken = this.row.find((standing) => standing.round === round);
    if (!taken) return;
    this.row = this.row.filter((standing) => standing !== taken);
    this.row.forEach(({ picture }, index) => {
      void this.motion.to(picture, {
        x: rowOffset(index, this.row.length) * PITCH,
        ms: 300,
        delay: 150,
      });
    });
    await this.motion.to(taken.picture, { y: -50, rotation: -0.8, alpha: 0, ms: 400 });
    taken.picture.removeFromParent();
  }
}
