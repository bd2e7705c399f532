import { useEffect, useState } from 'preact/hooks';
import { codeOf } from './refusals.ts';
import { callAsPlayer, me } from './session.ts';

export type Fetched<Reply> =
  | { kind: 'loading' }
  | { kind: 'failed'; code: string; retry(): void }
  | { kind: 'loaded'; reply: Reply };

/** Reads a route, and again whenever the route or the player changes. */
export function useFetched<Reply>(route: string): Fetched<Reply> {
  const [attempt, setAttempt] = useState(0);
  const question = `${route} ${me.value?.id} ${attempt}`;
  const [answer, setAnswer] = useState<{ question: string; fetched: Fetched<Reply> }>();

  useEffect(() => {
    const gone = new AbortController();
    const settle = (fetched: Fetched<Reply>): void => {
      if (!gone.signal.aborted) setAnswer({ question, fetched });
    };
    callAsPlayer<Reply>(route, { signal: gone.signal }).then(
      (reply) => settle({ kind: 'loaded', reply }),
      (error) =>
        settle({
          kind: 'failed',
          code: codeOf(error),
          retry: () => setAttempt((count) => count + 1),
        }),
    );
    return () => gone.abort();
  }, [route, question]);

  return answer?.question === question ? answer.fetched : { kind: 'loading' };
}
