import { computed } from '@preact/signals';
import { tilesIn } from '../../../common/games/monorail/notation.ts';
import type { MonorailSnapshot } from '../../../common/games/monorail/types.ts';
import type { Decision } from '../../../common/review.ts';
import type { Frame } from '../../table/Playback.ts';
import type { TableView } from '../../table/TableView.ts';
import { type FinalBoard, finalBoardOf } from './finalBoard.ts';

/** The match as this viewer sees it. */
export class MatchModel {
  constructor(readonly table: TableView) {}

  readonly frame = computed(() => this.table.playback.current.value as Frame<MonorailSnapshot>);

  get state(): MonorailSnapshot {
    return this.frame.value.state;
  }

  /** The seat that can move now, or null. */
  readonly mover = computed(() => {
    const { playback, isLive } = this.table;
    const isAnimating = playback.queue.value.some(({ events }) => events.length > 0);
    const { phase, activeSeat } = this.state;
    return phase === 'playing' && isLive.value && !isAnimating ? activeSeat : null;
  });

  readonly isMyTurn = computed(() => this.mover.value === this.table.seat.value);

  readonly board = computed(
    (): FinalBoard =>
      this.state.phase === 'over'
        ? finalBoardOf(this.state)
        : { tiles: this.state.tiles, completion: null },
  );

  /** Tiles to show as a suggestion: a winning turn, or the completion that a builder missed. */
  readonly hint = computed(() => {
    const advice = this.mover.value === null ? null : this.table.advice.value;
    if (advice?.chances[advice.best] === 1) return tilesIn(advice.bestMove ?? advice.best);
    return this.board.value.completion ?? [];
  });

  /** In a review: the tiles that were laid next, if they threw a won game away. */
  readonly blunder = computed(() => {
    const next: Partial<Decision> | null =
      this.mover.value === null ? null : this.table.advice.value;
    return next?.action && next.cost ? tilesIn(next.action) : [];
  });
}
