import { type Decision, isMistake } from '../../common/review.ts';

/** This seat's costliest move, or the opponent's if it made no mistake. Of equal ones, the last. */
export function costliestMistake(decisions: Decision[], seat: number): Decision | undefined {
  const mistakes = decisions.filter(({ action, cost }) => action !== 'forfeit' && isMistake(cost));
  const own = mistakes.filter((mistake) => mistake.seat === seat);
  return (own.length > 0 ? own : mistakes).toSorted((one, other) => one.cost - other.cost).at(-1);
}
