import type { TableSnapshot } from '../../common/tableState.ts';
import type { Series } from '../../common/tournament/series.ts';

/** The score at a tournament's table, and null at any other. */
export function seriesAt(state?: TableSnapshot): (Series & { isOver: boolean }) | null {
  return JSON.parse(state?.series || 'null');
}
