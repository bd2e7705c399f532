import { computed, signal } from '@preact/signals';
import type { Player } from '../../../common/wire.ts';
import { isTabHidden } from '../../tabHidden.ts';
import { ChatLog } from '../../table/ChatLog.ts';
import type { GameClient } from '../../table/GameClient.ts';
import { type Frame, type GameEvent, Playback } from '../../table/Playback.ts';
import type { TableView } from '../../table/TableView.ts';
import type { TableFeed } from './TableFeed.ts';

/** The table that the TV shows large, as its game's felt sees it. */
export class FeaturedTable implements TableView {
  readonly chatLog = new ChatLog();
  readonly seat = signal(-1);
  readonly nearSeat = signal(0);
  readonly showsSecrets = false;
  readonly isCovered = isTabHidden;
  readonly isMyTurn = signal(false);
  readonly advice = signal(null);
  readonly refused: TableView['refused'] = signal(null);
  readonly isLive = computed(
    () =>
      this.feed.connection.status.value.kind === 'open' &&
      !this.playback.shown.value?.state.stalled,
  );

  /** The last event that has been animated, of those that the game has words for, with its match's players. */
  readonly lastEvent = signal<{ event: GameEvent; players: Player[] } | null>(null);

  readonly playback = new Playback({
    now: () => performance.now(),
    isHidden: () => document.hidden,
    onPlayed: (event, frame) => this.note(event, frame),
  });

  /** Frames that wait for the scene. Null once it is there. */
  private held: Frame[] | null;

  /** Starts before the table's last move if that is fresh, since its players are still watching it. */
  constructor(
    readonly feed: TableFeed,
    readonly client: GameClient,
  ) {
    const frames = [feed.delayed.peek() ?? [], feed.recent].flat();
    const lastMove = feed.recent.findLast(({ events }) => events.length > 0);
    const start = lastMove && client.turnMs > 0 ? frames.indexOf(lastMove) - 1 : frames.length - 1;
    const first = frames[start] as Frame;
    this.playback.shown.value = first;
    for (const event of JSON.parse(first.state.events || '[]')) this.note(event, first);
    this.held = frames.slice(start + 1);
    feed.onFrame = (frame, isFirst) => {
      if (this.held) this.held.push(frame);
      else this.playback.push(frame);
      if (isFirst) this.playback.hurry();
    };
  }

  get isAnimating(): boolean {
    return this.playback.queue.value.length > 0 || Boolean(this.held?.length);
  }

  /** Call once the felt is on the page. */
  play(): void {
    const frames = this.held ?? [];
    this.held = null;
    for (const frame of frames) this.playback.push(frame);
  }

  stop(): void {
    this.feed.onFrame = null;
    this.playback.hurry();
  }

  refuse(): void {}

  async ask(): Promise<boolean> {
    return false;
  }

  private note(event: GameEvent, { state: { players } }: Frame): void {
    if (this.client.describe(event, players)) this.lastEvent.value = { event, players };
  }
}
