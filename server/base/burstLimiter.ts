/**
 * Gives a function to await before a piece of work. It lets a few callers go on in each turn of the
 * event loop, so that a burst of hundreds leaves room for the running tables' moves.
 */
export function burstLimiter(perTurn = 4): () => Promise<void> {
  const waiting: (() => void)[] = [];
  let passed = 0;

  function nextTurn(): void {
    const batch = waiting.splice(0, perTurn);
    passed = batch.length;
    if (passed > 0) setImmediate(nextTurn);
    for (const goOn of batch) goOn();
  }

  return () => {
    if (passed >= perTurn || waiting.length > 0)
      return new Promise((resolve) => waiting.push(resolve));
    if (passed++ === 0) setImmediate(nextTurn);
    return Promise.resolve();
  };
}
