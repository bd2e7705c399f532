// How far a party's table has come, by its state.
import type { TableSnapshot } from '../../../common/tableState.ts';
import type { Series } from '../../../common/tournament/series.ts';

/** Null outside a tournament. */
export function seriesOf({ series }: TableSnapshot): (Series & { isOver: boolean }) | null {
  return JSON.parse(series || 'null');
}

/** Whether the table's first match waits for its players. */
export function awaitsPlayers({ phase, startsInMs, ending }: TableSnapshot): boolean {
  return phase === 'waiting' && startsInMs === 0 && !ending;
}

/** Whether the table's last match has ended. */
export function hasEnded(state: TableSnapshot): boolean {
  return state.ending !== '' && seriesOf(state)?.isOver !== false;
}
