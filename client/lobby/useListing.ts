import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { LobbyListing } from '../../common/wire.ts';
import { hearAnnouncement, useAnnouncementFeed } from '../announcement.ts';
import { callApi, openApi } from '../api.ts';
import { codeOf } from '../refusals.ts';
import { me, refreshMe, signed } from '../session.ts';
import { isTabHidden } from '../tabHidden.ts';
import { hasStreamTurn, takeStreamTurn } from './streamTurn.ts';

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

/** Follows the public tables while the tab is visible: by the stream in one window, by polling in others. */
export function useListing(game: string | undefined): Listing {
  const [listing, setListing] = useState<Listing>('loading');
  const query = game ? `?game=${game}` : '';
  const playerId = me.value?.id;
  const isVisible = !isTabHidden.value;
  const isStreaming = hasStreamTurn.value;

  useAnnouncementFeed(typeof listing !== 'string');
  useLayoutEffect(() => (isVisible ? takeStreamTurn() : undefined), [isVisible]);

  useEffect(() => {
    if (!isVisible) return;
    const stopped = new AbortController();
    const { signal } = stopped;
    let timer: number | undefined;

    function show(latest: LobbyListing): void {
      setListing(latest);
      hearAnnouncement(latest);
    }

    async function follow(): Promise<void> {
      try {
        if (isStreaming) await readEvents(`lobby/events${query}`, signal, show);
        else show(await callApi(`lobby${query}`, { signal }));
      } catch (error) {
        if (playerId && codeOf(error) === 'unauthorized') await refreshMe();
        if (!signal.aborted) setListing('offline');
      }
      if (!signal.aborted) timer = window.setTimeout(follow, RETRY_MS);
    }

    void follow();
    return () => {
      stopped.abort();
      clearTimeout(timer);
    };
  }, [query, playerId, isVisible, isStreaming]);

  return listing;
}
