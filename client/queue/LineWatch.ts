import { signal } from '@preact/signals';
import type { LineStatus } from '../../common/wire.ts';
import { callAsPlayer, me } from '../session.ts';

/** An open queue's line holds less than one table, so only a few pages ask at any time. */
const POLL_MS = 600;
const TIMEOUT_MS = 3000;

interface Line extends Omit<LineStatus, 'startsInMs'> {
  /** By `Date.now()`; null while no start is set. */
  startsAt: number | null;
}

/** Follows the line in which the player stands. */
export class LineWatch {
  /** Null until the server has shown the player in line. */
  readonly line = signal<Line | null>(null);
  private asked = 0;
  private wantsHouse = false;

  constructor(private readonly fillTo: number) {}

  async run(stopped: AbortSignal): Promise<void> {
    while (!stopped.aborted) {
      // The search itself reports a server that cannot be reached.
      if (me.value) await this.refresh().catch(() => {});
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  async askForHouse(): Promise<void> {
    await this.ask('queue/house', 'POST');
    this.wantsHouse = true;
  }

  private async refresh(): Promise<void> {
    await this.ask('queue', 'GET');
    const line = this.line.value;
    // A server that stops takes the request for the house with it.
    if (this.wantsHouse && line?.houseSeats === 0 && line.waiting < this.fillTo)
      await this.askForHouse();
  }

  private async ask(route: string, method: 'GET' | 'POST'): Promise<void> {
    const number = ++this.asked;
    const call = { method, timeoutMs: TIMEOUT_MS };
    const { startsInMs, ...counts } = await callAsPlayer<LineStatus>(route, call);
    // A player is out of line for a moment between two requests to the queue.
    if (number < this.asked || counts.waiting === 0) return;
    this.line.value = { ...counts, startsAt: startsInMs === null ? null : Date.now() + startsInMs };
  }
}
