import { flip } from '../../../common/games/flip/game.ts';
import { freshView, SETUP } from '../../../common/games/flip/setup.ts';
import type { Flip, View } from '../../../common/games/flip/types.ts';
import { TableRoom } from '../../table/TableRoom.ts';
import { copyList } from '../../table/TableState.ts';
import { FlipState } from './FlipState.ts';

export class FlipRoom extends TableRoom<Flip, FlipState> {
  protected readonly game = flip;

  override state = new FlipState();

  protected projectView(shown: View | null): void {
    const { cards, leftMs, out } = shown ?? freshView(SETUP);
    this.state.leftMs = leftMs;
    copyList(this.state.cards, cards);
    this.state.players.forEach((player, seat) => {
      player.out = out[seat] === true;
    });
  }
}
