import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import type { Announcement } from '../common/wire.ts';
import { callApi } from './api.ts';

const ASK_EVERY_MS = 10_000;

export interface AnnouncementNews {
  announcement?: Announcement | null;
}

export const announcement = signal<Announcement | null>(null);

/** How many parts of the page, such as a table or the lobby's list, get announcements pushed to them. */
const feeds = signal(0);
let timesHeard = 0;

export function hearAnnouncement(news: AnnouncementNews): void {
  timesHeard += 1;
  if (news.announcement?.id !== announcement.value?.id)
    announcement.value = news.announcement ?? null;
}

/** While `isLive`, the caller passes announcements to `hearAnnouncement`, and nothing polls. */
export function useAnnouncementFeed(isLive: boolean): void {
  useEffect(() => {
    if (!isLive) return;
    feeds.value += 1;
    return () => {
      feeds.value -= 1;
    };
  }, [isLive]);
}

function ask(): void {
  if (document.hidden) return;
  const before = timesHeard;
  callApi<AnnouncementNews>('announcement').then(
    // Ignore the reply if a feed has delivered something newer meanwhile.
    (news) => timesHeard === before && hearAnnouncement(news),
    // Each page reports a lost connection itself.
    () => {},
  );
}

/** Polls once even with a feed, which does not report an announcement removed before it opened. */
export function useAnnouncementPolling(): void {
  const { path } = useLocation();
  const hasFeed = feeds.value > 0;
  useEffect(() => {
    ask();
    if (hasFeed) return;
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [hasFeed, path]);
}
