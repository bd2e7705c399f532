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

  private readonly isBetweenTurns = computed(
    () =>
      this.state.phase === 'playing' &&
      this.table.playback.queue.value.every(({ events }) => events.length === 0),
  );

  /** The seat that can move now, or null. */
  readonly mover = computed(() =>
    this.isBetweenTurns.value && this.table.isLive.value ? this.state.activeSeat : null,
  );

  private readonly advice = computed(() =>
    this.isBetweenTurns.value ? this.table.advice.value : null,
  );

  readonly isMyTurn = computed(() => this.mover.value === this.table.seat.value);

  readonly board = computed(
    (): FinalBoard =>
      this.state.phase === 'over'
        ? finalBoardOf(this.state)
        : { tiles: this.state.tiles, completion: null },
  );

  /** Tiles to show as a suggestion: a winning turn, or the completion that a builder missed. */
  readonly hint = computed(() => {
    const advice = this.advice.value;
    if (advice?.chances[advice.best] === 1) return tilesIn(advice.bestMove ?? advice.best);
    return this.board.value.completion ?? [];
  });

  /** In a review: the tiles that were laid next, if they threw a won game away. */
  readonly blunder = computed(() => {
    const next: Partial<Decision> | null = this.advice.value;
    return next?.action && next.cost ? tilesIn(next.action) : [];
  });
}
