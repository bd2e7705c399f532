import type { Item } from '../../../../common/games/roulette/types.ts';
import { atSeat } from '../../../../common/turns.ts';
import { bomb, heal, search } from '../../../revolver/itemActs.ts';
import type { Board } from '../Board.ts';

export async function spendItem(
  board: Board,
  seat: number,
  slot: number,
  item: Item,
): Promise<void> {
  const { rack, hearts } = atSeat(board.sides, seat);
  const { zoom, ...place } = rack.poseOf(slot);
  const tile = board.effects.spawn(board.art[item], place, { zoom: zoom * 1.3 });
  rack.put(slot, '');
  await { heal, search, bomb }[item](board, tile, hearts);
  tile.removeFromParent();
}
