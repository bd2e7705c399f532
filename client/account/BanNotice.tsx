import './banNotice.css';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { explain } from '../refusals.ts';
import { isBanned, refreshMe } from '../session.ts';

const ASK_EVERY_MS = 10_000;

/** Tells a banned player about the ban, until it is lifted. */
export function BanNotice(): VNode | null {
  const isShown = isBanned.value;
  useEffect(() => {
    if (!isShown) return;
    const timer = setInterval(refreshMe, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [isShown]);
  if (!isShown) return null;
  return (
    <p class="panel problem ban-notice" role="status">
      {explain('banned')}
    </p>
  );
}
