import { useEffect, useState } from 'preact/hooks';
import { codeOf } from './refusals.ts';
import { callAsPlayer, me } from './session.ts';

export type Fetched<Reply> =
  | { kind: 'loading' }
  | { kind: 'failed'; code: string; retry(): void }
  | { kind: 'loaded'; reply: Reply };

/** Calls `load`, and again whenever the key changes. */
export function useLoaded<Reply>(
  key: string,
  load: (signal: AbortSignal) => Promise<Reply>,
): Fetched<Reply> {
  const [attempt, setAttempt] = useState(0);
  const question = `${key} ${attempt}`;
  const [answer, setAnswer] = useState<{ question: string; fetched: Fetched<Reply> }>();

  useEffect(() => {
    const gone = new AbortController();
    const settle = (fetched: Fetched<Reply>): void => {
      if (!gone.signal.aborted) setAnswer({ question, fetched });
    };
    load(gone.signal).then(
      (reply) => settle({ kind: 'loaded', reply }),
      (error) =>
        settle({
          kind: 'failed',
          code: codeOf(error),
          retry: () => setAttempt((count) => count + 1),
        }),
    );
    return () => gone.abort();
  }, [question]);

  return answer?.question === question ? answer.fetched : { kind: 'loading' };
}

/** Reads a route, and again whenever the route or the player changes. */
export function useFetched<Reply>(route: string): Fetched<Reply> {
  return useLoaded(`${route} ${me.value?.id}`, (signal) => callAsPlayer(route, { signal }));
}
