import type { Item } from '../../../../common/games/roulette/types.ts';
import { atSeat } from '../../../../common/turns.ts';
import { centreOf } from '../../../stage/Piece.ts';
import type { Board } from '../Board.ts';

export async function deal(
  board: Board,
  seat: number,
  items: { slot: number; item: Item }[],
): Promise<void> {
  const { rack } = atSeat(board.sides, seat);
  const middle = centreOf(board.stage.anchor('gun'));
  const flights = items.map(async ({ slot, item }, order) => {
    await board.motion.wait(order * 140);
    const tile = board.effects.spawn(board.art[item], middle, {
      zoom: 0.3,
      alpha: 0,
      rotation: -1.2,
    });
    board.sound('deal');
    await board.motion.to(tile, { ...rack.poseOf(slot), alpha: 1, rotation: 0, ms: 300 });
    tile.removeFromParent();
    rack.put(slot, item);
    board.stage.invalidate();
  });
  await Promise.all(flights);
}
