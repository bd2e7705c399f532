import { useLayoutEffect, useReducer } from 'preact/hooks';

/** A long wait, such as a host's ten minutes, shows a countdown only for its last minute. */
export const SHOWN_WAIT_SECONDS = 60;

/** Counts down from `ms` at the moment `at`, rendering once a second. Null while `ms` is 0. */
export function useSecondsLeft(ms: number, at: number): number | null {
  const [, render] = useReducer((count: number, _tick: null) => count + 1, 0);
  const leftMs = Math.max(0, at + ms - performance.now());

  useLayoutEffect(() => {
    if (leftMs === 0) return;
    const timer = setTimeout(() => render(null), (leftMs % 1000) + 5);
    return () => clearTimeout(timer);
  });

  return ms > 0 ? Math.ceil(leftMs / 1000) : null;
}
