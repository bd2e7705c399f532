import { Container, type PointData, type Rectangle, Texture } from 'pixi.js';
import { SETUP } from '../../../common/games/roulette/setup.ts';
import type { Slot } from '../../../common/games/roulette/types.ts';
import { centreOf, Picture, Piece, placeOf } from '../../stage/Piece.ts';
import type { Art } from './art.ts';

const TILE_SIZE = 60;

/** One player's item slots. */
export class Rack extends Container {
  private readonly slots = Array.from({ length: SETUP.slots }, () => ({
    box: new Piece(),
    tile: new Picture(),
  }));

  constructor(private readonly art: Art) {
    super();
    for (const { box, tile } of this.slots) {
      box.addChild(new Picture(art.slotSocket), tile);
      this.addChild(box);
    }
  }

  layout(boxOf: (slot: number) => Rectangle): void {
    this.slots.forEach(({ box }, slot) => {
      const anchor = boxOf(slot);
      box.position = centreOf(anchor);
      box.zoom = anchor.width / TILE_SIZE;
    });
  }

  /** Where a slot's tile is on the stage, and how large. */
  poseOf(slot: number): PointData & { zoom: number } {
    const box = this.slots[slot]?.box;
    return { ...placeOf(box ?? this), zoom: box?.zoom ?? 1 };
  }

  put(slot: number, item: Slot): void {
    const tile = this.slots[slot]?.tile;
    if (tile) tile.texture = item ? this.art[item] : Texture.EMPTY;
  }

  show(items: Slot[]): void {
    for (const slot of this.slots.keys()) this.put(slot, items[slot] ?? '');
  }
}
