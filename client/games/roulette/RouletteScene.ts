import { effect } from '@preact/signals';
import { shotTimes } from '../../../common/games/roulette/pace.ts';
import type { RouletteEvent } from '../../../common/games/roulette/types.ts';
import { loadTimes } from '../../../common/pace.ts';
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

  async play(event: RouletteEvent, { state, events }: DuelFrame): Promise<void> {
    const { board } = this;
    switch (event.type) {
      case 'toss':
        board.clear(state.maxHp);
        return toss(board.tools, 'gun', event.seat, state.players);
      case 'load':
        return load(board, event.liveLeft, event.blankLeft, loadTimes(state), () =>
          board.showCounts(event.liveLeft, event.blankLeft),
        );
      case 'deal':
        return this.dealAll(event, events);
      case 'item':
        return spendItem(board, event.seat, event.slot, event.item);
      case 'timeout':
        return timeUp(board);
      case 'shot': {
        const before = this.duel.frame.state;
        return shoot(
          board,
          event,
          shotTimes({ ...before, duelists: before.players }, event.target),
        );
      }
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

  /** A step's deals are all shown together, with the first. */
  private async dealAll(event: RouletteEvent, events: RouletteEvent[]): Promise<void> {
    const deals = events.filter((one) => one.type === 'deal');
    if (event === deals[0])
      await Promise.all(deals.map(({ seat, items }) => deal(this.board, seat, items)));
  }
}
