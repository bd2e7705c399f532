import { type Decision, isMistake } from '../../common/review.ts';

/** This seat's costliest move, or the opponent's if it made no mistake. Of equal ones, the last. */
export function costliestMistake(decisions: Decision[], seat: number): Decision | undefined {
  const mistakes = decisions.filter(({ action, cost }) => action !== 'forfeit' && isMistake(cost));
  const own = mistakes.filter((mistake) => mistake.seat === seat);
  return (own.length > 0 ? own : mistakes).toSorted((one, other) => one.cost - other.cost).at(-1);
}

/** A decision that cost less makes a poor puzzle. */
const COSTLY = 0.01;

/** The moves that a seat chose and can try again, costliest first, and otherwise in order. */
export function costlyMistakes(decisions: Decision[], seat: number): Decision[] {
  return decisions
    .filter((own) => own.seat === seat && own.action !== 'forfeit' && !own.timedOut)
    .filter(({ cost }) => cost >= COSTLY)
    .sort((one, other) => other.cost - one.cost);
}
