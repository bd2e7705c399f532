import { useEffect, useState } from 'preact/hooks';
import type { Overview } from '../../common/admin.ts';
import { type Call, callApi } from '../api.ts';
import { codeOf } from '../refusals.ts';

const REFRESH_MS = 2000;
const TYPING_MS = 150;

/** The browser adds the operator's log-in: either its Basic log-in, or the cookie from the page's form. */
export function callConsole<Reply>(route: string, call: Call): Promise<Reply> {
  return callApi(route, { ...call, under: 'admin/api' });
}

interface Watched {
  overview: Overview | null;
  /** Why the latest refresh failed, if it did. */
  failure: Error | null;
  refresh(): void;
}

export function useOverview(search: string): Watched {
  const [overview, setOverview] = useState<Overview | null>(null);
  const [failure, setFailure] = useState<Error | null>(null);
  const [asked, setAsked] = useState(0);

  useEffect(() => {
    const gone = new AbortController();
    let timer = window.setTimeout(read, TYPING_MS);

    async function read(): Promise<void> {
      try {
        const route = `overview?${new URLSearchParams({ search })}`;
        if (!document.hidden) setOverview(await callConsole(route, { signal: gone.signal }));
        setFailure(null);
      } catch (error) {
        if (gone.signal.aborted) return;
        setFailure(error as Error);
        // The page now asks for the password, and refreshes once it is given.
        if (codeOf(error) === 'unauthorized') return;
      }
      if (!gone.signal.aborted) timer = window.setTimeout(read, REFRESH_MS);
    }

    return () => {
      gone.abort();
      clearTimeout(timer);
    };
  }, [search, asked]);

  return { overview, failure, refresh: () => setAsked((count) => count + 1) };
}
