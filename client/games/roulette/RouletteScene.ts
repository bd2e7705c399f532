import { effect, type ReadonlySignal } from '@preact/signals';
import type { RouletteEvent } from '../../../common/games/roulette/types.ts';
import { Motion } from '../../stage/Motion.ts';
import { Stage } from '../../stage/Stage.ts';
import { end } from './acts/ending.ts';
import { spendItem } from './acts/item.ts';
import { deal, load } from './acts/loading.ts';
import { shoot } from './acts/shot.ts';
import { toss } from './acts/toss.ts';
import { destroyArt, loadArt } from './art.ts';
import { Board } from './Board.ts';
import type { Cues } from './Cues.ts';
import type { Duel, DuelFrame } from './Duel.ts';
import { text } from './strings.ts';

/** Plays the duel's events on the board, and keeps the board at the shown state between them. */
export class RouletteScene {
  private readonly stage: Stage;
  private readonly motion = new Motion(() => this.stage.invalidate());
  private readonly loading: Promise<void>;
  private board: Board | null = null;
  private subscriptions: (() => void)[] = [];
  private isDestroyed = false;

  constructor(
    felt: HTMLElement,
    private readonly duel: Duel,
    private readonly cues: Cues,
    private readonly viewerSeat: ReadonlySignal<number>,
  ) {
    this.stage = new Stage(felt, () => this.layout());
    this.loading = this.load();
  }

  async play(event: RouletteEvent, { state }: DuelFrame): Promise<void> {
    this.motion.resume();
    await this.loading;
    const { board } = this;
    if (!board) return;

    switch (event.type) {
      case 'toss':
        return toss(board, event.seat, state);
      case 'load':
        return load(board, event.live, event.blank);
      case 'deal':
        return deal(board, event.seat, event.items);
      case 'item':
        return spendItem(board, event.seat, event.slot, event.item);
      case 'timeout':
        board.sound('timeUp');
        return board.callOut(text().callouts.timeUp, 'brass', 500);
      case 'shot':
        return shoot(board, event);
      case 'end':
        return end(board, event.winners);
      // The gun follows the aim by itself, and a forfeit is told by the result.
      case 'aim':
      case 'forfeit':
        return;
    }
  }

  skip(): void {
    this.motion.skip();
  }

  layout(): void {
    this.board?.layout();
    this.stage.invalidate();
  }

  destroy(): void {
    this.isDestroyed = true;
    for (const unsubscribe of this.subscriptions) unsubscribe();
    this.motion.skip();
    this.stage.destroy();
    if (this.board) destroyArt(this.board.art);
    this.board = null;
  }

  private async load(): Promise<void> {
    const [art] = await Promise.all([loadArt(), this.stage.start()]);
    if (this.isDestroyed) return destroyArt(art);
    this.board = new Board(this.stage, art, this.motion, this.cues);
    this.layout();
    this.follow(this.board);
  }

  private follow(board: Board): void {
    const { duel } = this;
    this.subscriptions = [
      duel.playback.shown.subscribe(() => {
        this.motion.resume();
        board.viewerSeat = this.viewerSeat.value;
        board.nearSeat = duel.nearSeat.value;
        board.show(duel.frame.state, duel.peek.value);
      }),
      effect(() => {
        const mover = duel.mover.value;
        if (mover !== null) void board.aim(mover, duel.aimOf(mover));
      }),
      duel.isMyTurn.subscribe((isMyTurn) => isMyTurn && board.sound('yourTurn')),
    ];
  }
}
