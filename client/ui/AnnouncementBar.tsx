import './announcement.css';
import { useSignal } from '@preact/signals';
import megaphone from 'game-icons/megaphone';
import type { VNode } from 'preact';
import { announcement, useAnnouncementPolling } from '../announcement.ts';
import { stored } from '../stored.ts';
import { text } from '../strings.ts';
import { Icon } from './Icon.tsx';

const lastRead = stored<string>('sessionStorage', 'announcement');

/** Shown above every page, also during a match. It covers nothing, and takes no focus. */
export function AnnouncementBar(): VNode {
  useAnnouncementPolling();
  const readId = useSignal(lastRead.read());
  const shown = announcement.value?.id === readId.value ? null : announcement.value;

  function dismiss(): void {
    readId.value = shown?.id ?? null;
    lastRead.write(readId.value);
  }

  return (
    <div aria-live="polite">
      {shown && (
        <aside class="announcement" aria-label={text().announcement}>
          <Icon path={megaphone} />
          <p dir="auto">{shown.text}</p>
          <button type="button" class="button is-plain" onClick={dismiss}>
            {text().close}
          </button>
        </aside>
      )}
    </div>
  );
}
