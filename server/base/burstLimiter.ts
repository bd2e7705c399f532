import { setImmediate as nextTurn } from 'node:timers/promises';
import pLimit from 'p-limit';

const PER_TURN = 4;

/**
 * Gives a function to await before a piece of work. It lets a few callers go on in each turn of the
 * event loop, so that a burst of hundreds leaves room for the running tables' moves.
 */
export function burstLimiter(): () => Promise<void> {
  const limit = pLimit(PER_TURN);
  return () => limit(() => nextTurn());
}
