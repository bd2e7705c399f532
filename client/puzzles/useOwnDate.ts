import { useEffect, useState } from 'preact/hooks';
import { ownDate } from '../ownDate.ts';

const CHECK_EVERY_MS = 5000;
/** Midnight must not swap a puzzle under the hands of someone who is solving it. */
const IDLE_MS = 120_000;

/** The player's own date. It turns when they are idle, or come back to the tab. */
export function useOwnDate(): string {
  const [date, setDate] = useState(ownDate);
  useEffect(() => {
    const gone = new AbortController();
    const options = { signal: gone.signal, capture: true };
    const update = (): void => setDate(ownDate());
    let activeAt = 0;
    for (const input of ['pointerdown', 'keydown'])
      addEventListener(input, () => (activeAt = Date.now()), options);
    document.addEventListener('visibilitychange', update, options);
    const timer = setInterval(() => Date.now() - activeAt > IDLE_MS && update(), CHECK_EVERY_MS);
    return () => {
      gone.abort();
      clearInterval(timer);
    };
  }, []);
  return date;
}
