import { signal } from '@preact/signals';
import { QUEUE } from '../../common/limits.ts';
import type { Admission, StillWaiting } from '../../common/wire.ts';
import { ensureGuest } from '../guestName.ts';
import { codeOf, isPassingFault } from '../refusals.ts';
import { callAsPlayer } from '../session.ts';
import { stored } from '../stored.ts';

const RETRY_MS = 1500;
const SLACK_MS = 10_000;

interface Ticket {
  game: string;
  /** When the wait began, by `Date.now()`. */
  since: number;
  /** The table that the wait ended at. */
  code?: string;
}

/** Lasts through a refresh, and through a visit to a table whose other player never comes. */
export const queueTicket = stored<Ticket>('sessionStorage', 'queue');

/** A cancellation has to arrive before the next search does. */
let cancelling: Promise<unknown> = Promise.resolve();

/** One wait in the queue, from joining it until a table is found or the player walks away. */
export class Search {
  readonly since = signal(Date.now());
  readonly status = signal<'searching' | 'offline' | { refused: string }>('searching');
  private readonly stopped = new AbortController();
  private isInLine = true;

  constructor(
    private readonly game: string,
    isAfterNoShow: boolean,
  ) {
    const earlier = queueTicket.read();
    if (earlier?.game === game && (isAfterNoShow || !earlier.code))
      this.since.value = earlier.since;
    queueTicket.write({ game, since: this.since.value });
  }

  /** Resolves with the table's code, or with null if the search has stopped. */
  async run(): Promise<string | null> {
    await cancelling;
    while (this.isInLine) {
      const code = await this.askOnce().catch((error) => this.onFailure(codeOf(error)));
      if (code) return code;
    }
    return null;
  }

  cancel(): void {
    this.stopped.abort();
    if (!this.isInLine) return;
    this.isInLine = false;
    queueTicket.write(null);
    cancelling = callAsPlayer('queue', { method: 'DELETE' }).catch(() => {});
  }

  private async askOnce(): Promise<string | null> {
    const { game } = this;
    await ensureGuest();
    if (!this.isInLine) return null;
    this.status.value = 'searching';
    const call = {
      body: { game },
      signal: this.stopped.signal,
      timeoutMs: QUEUE.holdMs + SLACK_MS,
    };
    const answer = await callAsPlayer<Admission | StillWaiting>('queue', call);
    if ('waitedMs' in answer) {
      this.since.value = Date.now() - answer.waitedMs;
      return null;
    }
    this.isInLine = false;
    queueTicket.write({ game, since: this.since.value, code: answer.code });
    return answer.code;
  }

  private async onFailure(code: string): Promise<null> {
    if (isPassingFault(code) || code === 'unauthorized') {
      this.status.value = 'offline';
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    } else {
      this.isInLine = false;
      queueTicket.write(null);
      this.status.value = { refused: code };
    }
    return null;
  }
}
