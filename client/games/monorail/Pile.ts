import type { Rectangle } from 'pixi.js';
import { SETUP } from '../../../common/games/monorail/setup.ts';
import { centreOf, Picture, Piece } from '../../stage/Piece.ts';
import { type Art, CELL } from './art.ts';

const THICKNESS = 2.4;

/** The tiles that are left, in a stack that is not quite tidy. */
export class Pile extends Piece {
  private readonly tiles: Picture[];

  constructor(art: Art) {
    super();
    this.tiles = Array.from({ length: SETUP.pile }, (_, level) => {
      const at = { x: 0, y: (SETUP.pile / 2 - level) * THICKNESS };
      const picture = new Picture(level % 2 ? art.bend : art.straight, at);
      picture.rotation = 0.07 * Math.sin(level * 2.4);
      return picture;
    });
    this.addChild(
      new Picture(art.socket, { x: 0, y: (SETUP.pile / 2) * THICKNESS }),
      ...this.tiles,
    );
  }

  layout(box: Rectangle): void {
    this.position.copyFrom(centreOf(box));
    this.zoom = box.height / (CELL + SETUP.pile * THICKNESS);
  }

  show(count: number): void {
    this.tiles.forEach((tile, level) => {
      tile.visible = level < count;
    });
  }
}
