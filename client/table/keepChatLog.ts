import { stored } from '../stored.ts';
import type { ChatLog, ChatLogEntry } from './ChatLog.ts';

const kept = stored<{ visit: string; entries: ChatLogEntry[] }>('sessionStorage', 'talk');

/** Carries a table's talk through a refresh of this tab. Returns the way to stop. */
export function keepChatLog(talk: ChatLog, visit: string): () => void {
  const earlier = kept.read();
  kept.write(null);
  if (earlier?.visit === visit) talk.entries.value = earlier.entries;
  // The next page gives its own notices.
  const save = (): void =>
    kept.write({ visit, entries: talk.entries.value.filter((entry) => !('notice' in entry)) });
  addEventListener('pagehide', save);
  return () => removeEventListener('pagehide', save);
}
