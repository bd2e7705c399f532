import { arena } from '../../../common/games/arena/game.ts';
import type { Arena, View } from '../../../common/games/arena/types.ts';
import { jsonOf } from '../../../common/jsonOf.ts';
import { TableRoom } from '../../table/TableRoom.ts';
import { ArenaState } from './ArenaState.ts';

export class ArenaRoom extends TableRoom<Arena, ArenaState> {
  protected readonly game = arena;

  override state = new ArenaState();

  protected projectView(view: View | null): void {
    const { state } = this;
    state.setup = view ? jsonOf(view.setup) : '';
    if (!view) return;
    state.turn = view.turn;
    state.activeSeat = view.activeSeat;
    for (const [seat, player] of [...state.players].entries())
      Object.assign(player, view.sides[seat]);
  }
}
