// The animations of Heal, Search and Bomb. `tile` is the picture of the item or card that is used up.

import type { PointData } from 'pixi.js';
import { ITEM_MS } from '../../common/pace.ts';
import { type Picture, placeOf } from '../stage/Piece.ts';
import type { Hearts } from './Hearts.ts';
import { ITEM_LOOKS } from './items.ts';
import type { RevolverBoard } from './RevolverBoard.ts';

const CARRIED_WIDTH = 64;
/** Each effect has two stages. */
const STAGE_MS = ITEM_MS.effect / 2;

export function carry(board: RevolverBoard, tile: Picture, to: PointData): Promise<void> {
  return board.motion.to(tile, {
    ...to,
    zoom: CARRIED_WIDTH / tile.texture.width,
    ms: ITEM_MS.carry,
    ease: 'inOutQuad',
  });
}

/** The potion tips over the first missing heart. */
export async function heal(board: RevolverBoard, tile: Picture, hearts: Hearts): Promise<void> {
  const heart = hearts.placeOfHeart(hearts.hp);
  await carry(board, tile, { x: heart.x + 30, y: heart.y - 30 });
  board.sound('heal');
  await board.motion.to(tile, { rotation: -1.7, ms: STAGE_MS });
  board.effects.glow(heart, ITEM_LOOKS.heal.color, 1.4);
  board.effects.sparks(heart, ITEM_LOOKS.heal.color, 60);
  void hearts.gainOne();
  await board.motion.to(tile, { alpha: 0, ms: STAGE_MS });
}

/** The glass sweeps the next chamber. It looks the same whatever it finds. */
export async function search(board: RevolverBoard, tile: Picture): Promise<void> {
  const chamber = board.cylinder.placeOfNext;
  await carry(board, tile, { x: chamber.x + 22, y: chamber.y });
  board.sound('search');
  await board.motion.to(tile, {
    x: chamber.x - 18,
    rotation: -0.25,
    ms: STAGE_MS,
    ease: 'inOutSine',
  });
  board.effects.glow(chamber, ITEM_LOOKS.search.color, 1.6);
  await board.motion.to(tile, { x: chamber.x, rotation: 0, zoom: 1.4, alpha: 0, ms: STAGE_MS });
}

/** The bomb sinks into the gun, which glows until the shot. */
export async function bomb(board: RevolverBoard, tile: Picture): Promise<void> {
  const gun = placeOf(board.revolver);
  await carry(board, tile, gun);
  await board.motion.to(tile, { zoom: 0, rotation: 2.5, ms: STAGE_MS, ease: 'inBack' });
  board.sound('bomb');
  board.revolver.setArmed(true);
  board.effects.sparks(gun, ITEM_LOOKS.bomb.color, 130);
  await board.revolver.turnCylinder(1, STAGE_MS);
}
