import { computed, signal } from '@preact/signals';
import { freshView, SETUP } from '../../../common/games/flip/setup.ts';
import type { FlipSnapshot } from '../../../common/games/flip/types.ts';
import type { Frame } from '../../table/Playback.ts';
import type { TableView } from '../../table/TableView.ts';

/** The round as this viewer sees it: the server's board, with their own unanswered clicks on top. */
export class Round {
  private readonly unanswered = signal<{ card: number }[]>([]);
  private clickTimes: number[] = [];

  constructor(private readonly table: TableView) {}

  readonly frame = computed(() => this.table.playback.current.value as Frame<FlipSnapshot>);

  /** During a countdown the state still holds the last round. */
  readonly view = computed(() => {
    const { startsInMs, cards, leftMs, players } = this.frame.value.state;
    if (startsInMs > 0) return freshView(SETUP, players.length);
    return { cards, leftMs, players };
  });

  readonly isOn = computed(() => this.frame.value.state.phase === 'playing');

  readonly cards = computed(() => {
    const clicked = this.isOn.value ? this.unanswered.value.map(({ card }) => card) : [];
    return this.view.value.cards.map((owner, card) =>
      clicked.includes(card) ? this.table.seat.value : owner,
    );
  });

  async flip(card: number): Promise<void> {
    const { table } = this;
    if (!this.isOn.value || !table.isLive.value || table.showsSecrets) return;
    if (table.seat.value < 0) return table.refuse('not_seated');
    if (this.view.value.players[table.seat.value]?.out) return table.refuse('out_of_round');
    if (this.isTooFast()) return table.refuse('too_fast');

    const click = { card };
    this.unanswered.value = [...this.unanswered.value, click];
    // The answer follows the patch, so the server's board takes over without a flicker.
    await table.ask('flip', click);
    this.unanswered.value = this.unanswered.value.filter((other) => other !== click);
  }

  private isTooFast(): boolean {
    const now = performance.now();
    this.clickTimes = this.clickTimes.filter((at) => now - at < 1000);
    if (this.clickTimes.length >= SETUP.flipsPerSecond) return true;
    this.clickTimes.push(now);
    return false;
  }
}
