import type { RemoteGame } from '../../remote.ts';
import { sensibleBot } from './bot.ts';
import { PEEK_MESSAGE, type Roulette, type RouletteSnapshot, type View } from './types.ts';

function viewOf(state: RouletteSnapshot): View {
  return {
    maxHp: state.maxHp,
    duelists: state.players.map(({ hp, aim, items, bombArmed }) => ({
      hp,
      aim,
      items: [...items],
      bombArmed,
    })),
    turn: state.turn,
    activeSeat: state.activeSeat,
    chamberIndex: state.chamberIndex,
    liveLeft: state.liveLeft,
    blankLeft: state.blankLeft,
    spent: [...state.spent],
    searched: state.searched,
  };
}

export const remoteRoulette: RemoteGame<Roulette> = {
  bot: sensibleBot,
  viewOf,
  secret: {
    message: PEEK_MESSAGE,
    isCurrent: (peek, view) => view.searched && peek.turn === view.turn,
  },
};
