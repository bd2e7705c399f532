import { Container, type PointData, type Rectangle, Texture } from 'pixi.js';
import { CHAMBERS, type Round } from '../../common/cylinder.ts';
import { NOTCH_MS } from '../../common/pace.ts';
import type { Motion } from '../stage/Motion.ts';
import { centreOf, Picture, Piece, placeOf } from '../stage/Piece.ts';
import type { RevolverArt } from './art.ts';

const DIAMETER = 168;
const CHAMBER_RADIUS = 48;
const NOTCH = (2 * Math.PI) / CHAMBERS;

/** The cylinder seen from behind. The next chamber is at the top, under the mark. */
export class Cylinder extends Piece {
  private readonly wheel = new Container();
  private readonly chambers: Picture[];

  constructor(
    private readonly art: RevolverArt,
    private readonly motion: Motion,
  ) {
    super();
    this.chambers = Array.from({ length: CHAMBERS }, (_, index) => {
      const angle = index * NOTCH;
      return new Picture(undefined, {
        x: CHAMBER_RADIUS * Math.sin(angle),
        y: -CHAMBER_RADIUS * Math.cos(angle),
      });
    });
    const shadow = Object.assign(new Picture(art.glow, { x: 6, y: 12 }), {
      tint: 0x000000,
      zoom: 2,
    });
    const mark = new Picture(art.mark, { x: 0, y: -94 });
    this.wheel.addChild(new Picture(art.drum), ...this.chambers);
    this.addChild(shadow, this.wheel, mark);
  }

  /** How many notches it has turned. The marks on the rounds stay upright. */
  get notches(): number {
    return -this.wheel.rotation / NOTCH;
  }

  set notches(turned: number) {
    this.wheel.rotation = -turned * NOTCH;
    for (const chamber of this.chambers) chamber.rotation = turned * NOTCH;
  }

  layout(box: Rectangle): void {
    this.position = centreOf(box);
    this.zoom = box.width / DIAMETER;
  }

  get placeOfNext(): PointData {
    return this.placeOfChamber(Math.round(this.notches));
  }

  placeOfChamber(index: number): PointData {
    return placeOf(this.chambers[index] ?? this);
  }

  show(spent: Round[], peek: Round | null): void {
    this.notches = spent.length;
    this.chambers.forEach((chamber, index) => {
      chamber.texture = this.art.unknown;
      if (index === spent.length && peek)
        chamber.texture = peek === 'live' ? this.art.knownLive : this.art.knownBlank;
    });
    for (const [index, round] of spent.entries()) this.spend(round, index);
  }

  empty(): void {
    this.notches = 0;
    for (const chamber of this.chambers) chamber.texture = Texture.EMPTY;
  }

  fill(index: number): void {
    const chamber = this.chambers[index];
    if (!chamber) return;
    chamber.texture = this.art.unknown;
    chamber.zoom = 1.5;
    void this.motion.to(chamber, { zoom: 1, ms: 140 });
  }

  spend(round: Round, index = Math.round(this.notches)): void {
    const chamber = this.chambers[index];
    if (chamber) chamber.texture = round === 'live' ? this.art.spentLive : this.art.spentBlank;
  }

  advance(): Promise<void> {
    return this.motion.to(this, {
      notches: Math.round(this.notches) + 1,
      ms: NOTCH_MS,
      ease: 'outBack(1.6)',
    });
  }

  async spin(ms: number): Promise<void> {
    await this.motion.to(this, { notches: 3 * CHAMBERS, ms, ease: 'outQuart' });
    this.notches = 0;
  }
}
