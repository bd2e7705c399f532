// A browser allows six HTTP/1.1 connections to a server, so only one window opens the lobby's
// stream.
import { signal } from '@preact/signals';

/** True in the window that asked last. */
export const hasStreamTurn = signal(false);

/** Competes for the stream until the returned function is called. */
export function takeStreamTurn(): () => void {
  const channel = new BroadcastChannel('chambers.lobbyStream');
  let claimedAt = 0;

  function claim(): void {
    // The fraction decides between windows that ask in the same millisecond.
    claimedAt = Date.now() + Math.random();
    hasStreamTurn.value = true;
    channel.postMessage(claimedAt);
  }

  function release(): void {
    if (hasStreamTurn.peek()) channel.postMessage(null);
    hasStreamTurn.value = false;
  }

  channel.onmessage = ({ data: otherAt }: MessageEvent<number | null>): void => {
    if (otherAt === null) claim();
    else if (otherAt > claimedAt) hasStreamTurn.value = false;
    else if (hasStreamTurn.peek()) channel.postMessage(claimedAt);
  };
  claim();
  addEventListener('pagehide', release);
  return () => {
    removeEventListener('pagehide', release);
    release();
    channel.close();
  };
}
