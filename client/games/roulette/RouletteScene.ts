import { effect } from '@preact/signals';
import type { RouletteEvent } from '../../../common/games/roulette/types.ts';
import { load } from '../../revolver/loading.ts';
import { AT_REST } from '../../revolver/Revolver.ts';
import { timeUp } from '../../revolver/shot.ts';
import type { GameScene } from '../../stage/SceneRunner.ts';
import { toss } from '../../stage/toss.ts';
import { deal } from './acts/deal.ts';
import { spendItem } from './acts/item.ts';
import { shoot } from './acts/shot.ts';
import type { Board } from './Board.ts';
import type { Duel, DuelFrame } from './Duel.ts';

/** Plays the duel's events on the board, and keeps the board at the shown state between them. */
export class RouletteScene implements GameScene {
  constructor(
    private readonly board: Board,
    private readonly duel: Duel,
  ) {}

  async play(event: RouletteEvent, { state }: DuelFrame): Promise<void> {
    const { board } = this;
    switch (event.type) {
      case 'toss':
        board.clear(state.maxHp);
        return toss(board.tools, 'gun', event.seat, state.players);
      case 'load':
        return load(board, event.liveLeft, event.blankLeft, () =>
          board.showCounts(event.liveLeft, event.blankLeft),
        );
      case 'deal':
        return deal(board, event.seat, event.items);
      case 'item':
        return spendItem(board, event.seat, event.slot, event.item);
      case 'timeout':
        return timeUp(board);
      case 'shot':
        return shoot(board, event);
      case 'end':
        await Promise.all([board.tools.celebrate(event.winners), board.revolver.point(AT_REST)]);
        return;
      // These need no animation: the gun follows the aim by itself, and the result shows a forfeit.
      case 'aim':
      case 'forfeit':
        return;
    }
  }

  layout(): void {
    this.board.layout(this.duel.maxHp);
  }

  follow(): (() => void)[] {
    const { board, duel } = this;
    return [
      duel.playback.shown.subscribe(() => board.show(duel.frame.state, duel.peek.value)),
      effect(() => {
        const mover = duel.mover.value;
        if (mover !== null) void board.aim(mover, duel.aimOf(mover));
      }),
    ];
  }
}
