import { useEffect, useState } from 'preact/hooks';
import type { LobbyListing } from '../../common/wire.ts';
import { BASE_URL } from '../paths.ts';

const RETRY_MS = 2000;

type Listing = LobbyListing | 'loading' | 'offline';

/** Follows the public tables while the tab is visible: a browser has few connections to spare. */
export function useListing(): Listing {
  const [listing, setListing] = useState<Listing>('loading');

  useEffect(() => {
    let source: EventSource | undefined;
    let retry: number | undefined;

    function stop(): void {
      source?.close();
      clearTimeout(retry);
    }

    function follow(): void {
      stop();
      if (document.hidden) return;
      source = new EventSource(`${BASE_URL}api/lobby/events`);
      source.onmessage = ({ data }) => setListing(JSON.parse(data));
      source.onerror = () => {
        // The browser's own retry gives up for good on a proxy's 502.
        stop();
        setListing('offline');
        retry = window.setTimeout(follow, RETRY_MS);
      };
    }

    follow();
    document.addEventListener('visibilitychange', follow);
    return () => {
      stop();
      document.removeEventListener('visibilitychange', follow);
    };
  }, []);

  return listing;
}
