import type { TableSnapshot } from '../../common/tableState.ts';
import type { Series } from '../../common/tournament/series.ts';

/** The score at a tournament's table, and null at any other. */
export function seriesAt(state?: TableSnapshot): (Series & { isOver: boolean }) | null {
  return JSON.parse(state?.series || 'null');
}

/**
 * The last match's state with the next one's seating. An opening is animated over the state before
 * it, and its events name the new seats.
 */
export function withSeatsOf(next: TableSnapshot, last: TableSnapshot): TableSnapshot {
  const players = next.players.map((one) => last.players.find(({ id }) => id === one.id) ?? one);
  return { ...last, players, ending: '', winners: [], gatherMs: 0 };
}
