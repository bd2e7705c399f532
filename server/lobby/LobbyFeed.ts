import type { ServerResponse } from 'node:http';
import { SIZES } from '../../common/limits.ts';
import { Refusal } from '../../common/refusals.ts';
import type { Listing } from './Listing.ts';

const BATCH_MS = 500;
/** Proxies close a stream that stays silent for a minute. */
const KEEP_ALIVE_MS = 25_000;

/** Streams the listing to the lobby's viewers as server-sent events. */
export class LobbyFeed {
  private readonly viewers = new Set<ServerResponse>();
  private readonly streamsByAddress = new Map<string, number>();
  private readonly timer = setInterval(() => this.flush(), BATCH_MS);
  private sent = { version: 0, at: 0 };

  constructor(private readonly listing: Listing) {}

  /** A viewer without an address is not counted against any limit. */
  add(viewer: ServerResponse, address: string | null): void {
    if (viewer.destroyed) return;
    if (address) this.count(viewer, address);
    viewer.writeHead(200, { 'Content-Type': 'text/event-stream', 'X-Accel-Buffering': 'no' });
    viewer.write(this.event());
    this.viewers.add(viewer);
    viewer.on('close', () => this.viewers.delete(viewer));
  }

  close(): void {
    clearInterval(this.timer);
    for (const viewer of this.viewers) viewer.end();
  }

  private count(viewer: ServerResponse, address: string): void {
    const counts = this.streamsByAddress;
    const streams = counts.get(address) ?? 0;
    if (streams >= SIZES.lobbyStreamsPerAddress) throw new Refusal('rate_limited');
    counts.set(address, streams + 1);
    viewer.on('close', () => {
      const left = (counts.get(address) ?? 1) - 1;
      if (left > 0) counts.set(address, left);
      else counts.delete(address);
    });
  }

  private event(): string {
    return `data: ${JSON.stringify(this.listing.snapshot())}\n\n`;
  }

  private flush(): void {
    const { version } = this.listing;
    const at = performance.now();
    const hasNews = version !== this.sent.version;
    if (this.viewers.size === 0 || (!hasNews && at - this.sent.at < KEEP_ALIVE_MS)) return;

    const event = hasNews ? this.event() : ':\n\n';
    this.sent = { version, at };
    for (const viewer of this.viewers) {
      // A viewer that has stopped reading is dropped; a browser reconnects by itself.
      if (viewer.writableNeedDrain) viewer.destroy();
      else viewer.write(event);
    }
  }
}
