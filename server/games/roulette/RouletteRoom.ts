import { roulette } from '../../../common/games/roulette/game.ts';
import { atSeat } from '../../../common/games/roulette/seats.ts';
import { freshDuelist, SETUP } from '../../../common/games/roulette/setup.ts';
import {
  PEEK_MESSAGE,
  type Roulette,
  type Slot,
  type View,
} from '../../../common/games/roulette/types.ts';
import { TableRoom } from '../../table/TableRoom.ts';
import { copyList } from '../../table/TableState.ts';
import { RouletteState } from './RouletteState.ts';

const BEFORE_A_MATCH: View = {
  maxHp: SETUP.maxHp,
  duelists: [freshDuelist(SETUP), freshDuelist(SETUP)],
  turn: 0,
  activeSeat: 0,
  chamberIndex: 0,
  liveLeft: 0,
  blankLeft: 0,
  spent: [],
  searched: false,
};

export class RouletteRoom extends TableRoom<Roulette, RouletteState> {
  protected readonly game = roulette;
  protected override readonly secretMessage = PEEK_MESSAGE;

  override state = new RouletteState();

  /** The rules replace a list when they change it, and most moves leave both hands alone. */
  private readonly shownItems: Slot[][] = [];

  protected projectView(shown: View | null): void {
    const view = shown ?? BEFORE_A_MATCH;
    const { state } = this;
    state.maxHp = view.maxHp;
    state.turn = view.turn;
    state.activeSeat = view.activeSeat;
    state.chamberIndex = view.chamberIndex;
    state.liveLeft = view.liveLeft;
    state.blankLeft = view.blankLeft;
    state.searched = view.searched;
    copyList(state.spent, view.spent);

    state.players.forEach((player, seat) => {
      const duelist = atSeat(view.duelists, seat);
      player.hp = duelist.hp;
      player.aim = duelist.aim;
      player.bombArmed = duelist.bombArmed;
      if (duelist.items !== this.shownItems[seat]) copyList(player.items, duelist.items);
      this.shownItems[seat] = duelist.items;
    });
  }
}
