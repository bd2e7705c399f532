import { setImmediate as nextTurn } from 'node:timers/promises';
import pLimit from 'p-limit';

/**
 * Gives a function to await before a piece of work. It lets a few callers go on in each turn of the
 * event loop, so that a burst of hundreds leaves room for the running tables' moves.
 */
export function burstLimiter(perTurn = 4): () => Promise<void> {
  const limit = pLimit(perTurn);
  return () => limit(() => nextTurn());
}
