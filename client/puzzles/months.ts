import { dateOf, dayOf } from '../../common/puzzles.ts';

/** Every month that has a puzzle, like `2026-11`, oldest first. There is always the first. */
export function monthsUntil(today: string): string[] {
  const days = Array.from({ length: Math.max(0, dayOf(today)) + 1 }, (_, day) => dateOf(day));
  return [...new Set(days.map((date) => date.slice(0, 7)))];
}

/** A month's dates in weeks from Sunday. The first and the last week go on into the months beside it. */
export function weeksOf(month: string): string[][] {
  const first = `${month}-01`;
  const sunday = dayOf(first) - new Date(first).getUTCDay();
  const weeks = Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => dateOf(sunday + 7 * week + day)),
  );
  return weeks.filter((week) => week.some((date) => date.startsWith(month)));
}
