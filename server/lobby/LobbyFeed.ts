import type { ServerResponse } from 'node:http';
import type { Listing } from './Listing.ts';

const BATCH_MS = 500;
/** Proxies close a stream that stays silent for a minute. */
const KEEP_ALIVE_MS = 25_000;

/** Streams the listing to the lobby's viewers as server-sent events. */
export class LobbyFeed {
  private readonly viewers = new Set<ServerResponse>();
  private readonly timer = setInterval(() => this.flush(), BATCH_MS);
  private sent = { version: 0, at: 0 };

  constructor(private readonly listing: Listing) {}

  add(viewer: ServerResponse): void {
    viewer.writeHead(200, { 'Content-Type': 'text/event-stream', 'X-Accel-Buffering': 'no' });
    viewer.write(this.event());
    this.viewers.add(viewer);
    viewer.on('close', () => this.viewers.delete(viewer));
  }

  close(): void {
    clearInterval(this.timer);
    for (const viewer of this.viewers) viewer.end();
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
