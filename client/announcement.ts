import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Announcement } from '../common/wire.ts';
import { callApi } from './api.ts';

const ASK_EVERY_MS = 20_000;

export interface AnnouncementNews {
  announcement?: Announcement | null;
}

export const announcement = signal<Announcement | null>(null);

export function hearAnnouncement(news: AnnouncementNews): void {
  if (news.announcement?.id !== announcement.value?.id)
    announcement.value = news.announcement ?? null;
}

/** For the pages that have no stream or socket to be told on. */
export function useAnnouncementPolling(isOn: boolean): void {
  useEffect(() => {
    if (!isOn) return;
    const ask = (): void => {
      // A page that cannot reach the server says so itself.
      if (!document.hidden)
        callApi<AnnouncementNews>('announcement').then(hearAnnouncement, () => {});
    };
    ask();
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [isOn]);
}
