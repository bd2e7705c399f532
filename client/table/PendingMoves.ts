import { computed, effect, signal } from '@preact/signals';
import type { TableView } from './TableView.ts';

/** The moves that have been sent and not answered yet, so that a slow answer does not get one sent twice. */
export class PendingMoves {
  private readonly unanswered = signal<string[]>([]);

  constructor(private readonly table: TableView) {}

  readonly isWaiting = computed(() => this.unanswered.value.length > 0);

  /** Does nothing while the same move is on its way. A lost link ends the wait, as it brings no answer. */
  async send(type: string, payload: object): Promise<void> {
    const { table, unanswered } = this;
    const move = JSON.stringify([type, payload]);
    if (unanswered.value.includes(move)) return;
    unanswered.value = [...unanswered.value, move];
    let stopWatching: (() => void) | undefined;
    const linkLost = new Promise<void>((resolve) => {
      stopWatching = effect(() => void (table.isLive.value || resolve()));
    });
    await Promise.race([table.ask(type, payload), linkLost]);
    stopWatching?.();
    unanswered.value = unanswered.value.filter((other) => other !== move);
  }
}
