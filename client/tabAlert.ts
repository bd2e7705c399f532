// Calls a player back from another tab. It uses no timer or frame, since a hidden tab delays both.
import { useLayoutEffect } from 'preact/hooks';
import { playSound } from './stage/sound.ts';
import { TABLE_SOUNDS } from './stage/voices.ts';
import { isTabHidden } from './tabHidden.ts';
import { alertTitle } from './title.ts';

/** News that comes together, such as a match's start and its first turn, shares one chime. */
const CHIME_MS = 1000;

let chimedAt = Number.NEGATIVE_INFINITY;

isTabHidden.subscribe(() => {
  alertTitle.value = null;
});

export function chime(): void {
  if (performance.now() - chimedAt < CHIME_MS) return;
  chimedAt = performance.now();
  playSound(TABLE_SOUNDS.chime);
}

/** In a hidden tab, chimes and shows the news as the title until the player is back. Returns a function that withdraws it. */
export function alertHiddenTab(news: string): () => void {
  if (document.hidden) {
    alertTitle.value = news;
    chime();
  }
  return () => {
    if (alertTitle.peek() === news) alertTitle.value = null;
  };
}

/** Alerts a hidden tab whenever `news` changes to something. */
export function useTabAlert(news: string | null): void {
  useLayoutEffect(() => (news ? alertHiddenTab(news) : undefined), [news]);
}
