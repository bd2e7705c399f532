import { signal } from '@preact/signals';
import { QUEUE } from '../../common/limits.ts';
import type { Admission, StillWaiting } from '../../common/wire.ts';
import { ensureGuest } from '../guestName.ts';
import { ensurePrepared } from '../inventory/ensurePrepared.ts';
import { codeOf, isPassingFault } from '../refusals.ts';
import { callAsPlayer, me } from '../session.ts';
import { stored } from '../stored.ts';
import { alertHiddenTab } from '../tabAlert.ts';
import { alertTitle } from '../title.ts';
import { text } from './strings.ts';

const RETRY_MS = 1500;
const SLACK_MS = 10_000;

interface Ticket {
  game: string;
  /** When the wait began, by `Date.now()`. */
  since: number;
  /** The code of the table that was found. */
  code?: string;
  /** When the page was left in mid-search. The server keeps the place only briefly. */
  leftAt?: number;
}

/** The stored search. It survives a refresh, and a visit to a table whose other player never comes. */
export const queueTicket = stored<Ticket>('sessionStorage', 'queue');

/** A cancellation has to arrive before the next search does. */
let cancelling: Promise<unknown> = Promise.resolve();

/** One wait in the queue, from joining it until a table is found or the player leaves. */
export class Search {
  readonly since = signal(Date.now());
  readonly status = signal<'searching' | 'offline' | { refused: string }>('searching');
  private readonly stopped = new AbortController();
  private isInLine = true;
  private playerId: string | undefined;

  constructor(
    private readonly game: string,
    isAfterNoShow: boolean,
  ) {
    const earlier = queueTicket.read();
    const isRecent = Date.now() - (earlier?.leftAt ?? 0) < QUEUE.keepPlaceMs;
    if (earlier?.game === game && (isAfterNoShow || isRecent)) this.since.value = earlier.since;
    queueTicket.write({ game, since: this.since.value });
    addEventListener('pagehide', () => this.notePageLeft(), { signal: this.stopped.signal });
  }

  /** Resolves with the table's code, or with null if the search has stopped. */
  async run(): Promise<string | null> {
    // An earlier match that was found has come to nothing.
    alertTitle.value = null;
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

  /** A search belongs to the player who began it, and another tab may log them out or someone else in. */
  checkPlayer(): void {
    if (this.isInLine && this.playerId && this.playerId !== me.value?.id) this.stop('unauthorized');
  }

  private notePageLeft(): void {
    const { game, since } = this;
    if (this.isInLine) queueTicket.write({ game, since: since.value, leftAt: Date.now() });
  }

  private stop(refused: string): void {
    this.isInLine = false;
    this.stopped.abort();
    queueTicket.write(null);
    this.status.value = { refused };
  }

  private async askOnce(): Promise<string | null> {
    const { game } = this;
    await ensureGuest();
    const isFirstAsk = !this.playerId;
    if (isFirstAsk) await ensurePrepared(game);
    if (!this.isInLine) return null;
    this.playerId = me.value?.id;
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
    alertHiddenTab(text().found);
    return answer.code;
  }

  private async onFailure(code: string): Promise<null> {
    if (!this.isInLine) return null;
    if (isPassingFault(code)) {
      this.status.value = 'offline';
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    } else {
      this.stop(code);
    }
    return null;
  }
}
