import { DEAL_MS } from '../../../../common/games/roulette/pace.ts';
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
    await board.motion.wait((DEAL_MS.stagger * order) / Math.max(1, items.length - 1));
    const tile = board.effects.spawn(board.art[item], middle, {
      zoom: 0.3,
      alpha: 0,
      rotation: -1.2,
    });
    board.sound('deal');
    await board.motion.to(tile, {
      ...rack.poseOf(slot),
      alpha: 1,
      rotation: 0,
      ms: DEAL_MS.flight,
    });
    tile.removeFromParent();
    rack.put(slot, item);
    board.stage.invalidate();
  });
  await Promise.all(flights);
}
