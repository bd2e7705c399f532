import type { PointData } from 'pixi.js';
import type { Item } from '../../../../common/games/roulette/types.ts';
import { atSeat } from '../../../../common/turns.ts';
import { type Picture, placeOf } from '../../../stage/Piece.ts';
import type { Board } from '../Board.ts';
import { ITEM_LOOKS } from '../items.ts';

function carry(board: Board, tile: Picture, to: PointData): Promise<void> {
  return board.motion.to(tile, { ...to, zoom: 0.9, ms: 280, ease: 'inOutQuad' });
}

/** The potion tips over the first missing heart. */
async function heal(board: Board, tile: Picture, seat: number): Promise<void> {
  const { hearts } = atSeat(board.sides, seat);
  const heart = hearts.placeOfHeart(hearts.hp);
  await carry(board, tile, { x: heart.x + 30, y: heart.y - 30 });
  board.sound('heal');
  await board.motion.to(tile, { rotation: -1.7, ms: 140 });
  board.effects.glow(heart, ITEM_LOOKS.heal.color, 1.4);
  board.effects.sparks(heart, ITEM_LOOKS.heal.color, 60);
  await Promise.all([hearts.gainOne(), board.motion.to(tile, { alpha: 0, ms: 250 })]);
}

/** The glass sweeps the next chamber. It looks the same whatever it finds. */
async function search(board: Board, tile: Picture): Promise<void> {
  const chamber = board.cylinder.placeOfChamber(Math.round(board.cylinder.notches));
  await carry(board, tile, { x: chamber.x + 22, y: chamber.y });
  board.sound('search');
  await board.motion.to(tile, { x: chamber.x - 18, rotation: -0.25, ms: 170, ease: 'inOutSine' });
  board.effects.glow(chamber, ITEM_LOOKS.search.color, 1.6);
  await board.motion.to(tile, { x: chamber.x, rotation: 0, zoom: 1.4, alpha: 0, ms: 280 });
}

/** The bomb sinks into the gun, which glows until the shot. */
async function bomb(board: Board, tile: Picture): Promise<void> {
  const gun = placeOf(board.revolver);
  await carry(board, tile, gun);
  await board.motion.to(tile, { zoom: 0, rotation: 2.5, ms: 200, ease: 'inBack' });
  board.sound('bomb');
  board.revolver.setArmed(true);
  board.effects.sparks(gun, ITEM_LOOKS.bomb.color, 130);
  await board.revolver.turnCylinder(1, 220);
}

const ACTS = { heal, search, bomb };

export async function spendItem(
  board: Board,
  seat: number,
  slot: number,
  item: Item,
): Promise<void> {
  const { rack } = atSeat(board.sides, seat);
  const { zoom, ...place } = rack.poseOf(slot);
  const tile = board.effects.spawn(board.art[item], place, { zoom });
  rack.put(slot, '');
  await board.motion.to(tile, { zoom: zoom * 1.3, ms: 110 });
  await ACTS[item](board, tile, seat);
  tile.removeFromParent();
}
