import { useEffect, useState } from 'preact/hooks';
import type { LobbyListing } from '../../common/wire.ts';
import { hearAnnouncement } from '../announcement.ts';
import { openApi } from '../api.ts';
import { codeOf } from '../refusals.ts';
import { me, refreshMe, signed } from '../session.ts';

const RETRY_MS = 2000;

type Listing = LobbyListing | 'loading' | 'offline';

/** `EventSource` cannot send a token, and without one a player's tabs would each count as online. */
async function readEvents(
  route: string,
  signal: AbortSignal,
  onEvent: (listing: LobbyListing) => void,
): Promise<void> {
  const { body } = await openApi(route, signed({ signal }));
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let pending = '';
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const events = (pending + chunk.value).split('\n\n');
    pending = events.pop() ?? '';
    const latest = events.findLast((event) => event.startsWith('data: '));
    if (latest) onEvent(JSON.parse(latest.slice('data: '.length)));
  }
}

/** Follows the public tables while the tab is visible: a browser has few connections to spare. */
export function useListing(game: string | undefined): Listing {
  const [listing, setListing] = useState<Listing>('loading');
  const route = `lobby/events${game ? `?game=${game}` : ''}`;
  const playerId = me.value?.id;

  useEffect(() => {
    let link: AbortController | undefined;
    let retry: number | undefined;

    function stop(): void {
      link?.abort();
      clearTimeout(retry);
    }

    async function follow(): Promise<void> {
      stop();
      if (document.hidden) return;
      link = new AbortController();
      const { signal } = link;
      const onEvent = (latest: LobbyListing): void => {
        setListing(latest);
        hearAnnouncement(latest);
      };
      await readEvents(route, signal, onEvent).catch((error) => {
        if (playerId && codeOf(error) === 'unauthorized') return refreshMe();
      });
      if (signal.aborted) return;
      setListing('offline');
      retry = window.setTimeout(follow, RETRY_MS);
    }

    void follow();
    document.addEventListener('visibilitychange', follow);
    return () => {
      stop();
      document.removeEventListener('visibilitychange', follow);
    };
  }, [route, playerId]);

  return listing;
}
