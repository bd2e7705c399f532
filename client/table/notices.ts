import type { TableSnapshot } from '../../common/tableState.ts';
import type { Notice } from './ChatLog.ts';

/** The notices that the chat log should show for the change from one state to the next. */
export function noticesBetween(before: TableSnapshot | null, state: TableSnapshot): Notice[] {
  const notices: Notice[] = [];
  const wasCounting = Boolean(before?.startsInMs);
  // Ids rise with time, so the table has gone back to an earlier match, or to none.
  if (before && state.matchId < before.matchId) notices.push('void');
  if (state.startsInMs > 0 && !wasCounting) notices.push('countdown');
  if (wasCounting && state.startsInMs === 0 && state.matchId === before?.matchId)
    notices.push('calledOff');
  return notices;
}
