import type { Decision } from '../../common/review.ts';

/** The least cost of a mistake. A smaller one counts in the sums, but would be shown as 0.0. */
const SMALLEST_SHOWN = 0.0005;

export const isMistake = (cost: number): boolean => cost >= SMALLEST_SHOWN;

/** This seat's costliest move, or the opponent's if it made no mistake. Of equal ones, the last. */
export function costliestMistake(decisions: Decision[], seat: number): Decision | undefined {
  const mistakes = decisions.filter(({ action, cost }) => action !== 'forfeit' && isMistake(cost));
  const own = mistakes.filter((mistake) => mistake.seat === seat);
  return (own.length > 0 ? own : mistakes).toSorted((one, other) => one.cost - other.cost).at(-1);
}
