import { batch, computed, signal } from '@preact/signals';
import type { TableSnapshot } from '../../common/tableState.ts';

/** A frame that has waited this long is too far behind the turn clock to be worth watching. */
export const MAX_LAG_MS = 7000;

export interface GameEvent {
  type: string;
}

/** One patch, copied: the state after it, and the events that are new in it. */
export interface Frame<State = TableSnapshot, Event = GameEvent> {
  state: State;
  events: Event[];
  /** The last secret that this seat was told. */
  secret: unknown;
  /** Only in a replay: every seat's secret. */
  secrets?: unknown[];
  /** When it arrived, by `performance.now()`. The state's countdowns run from here. */
  at: number;
}

export interface Scene<State = TableSnapshot, Event = GameEvent> {
  /** Animates one event of the frame. */
  play(event: Event, frame: Frame<State, Event>): Promise<void>;
  /** Ends the running animation at once. */
  skip(): void;
}

interface PlaybackHooks<State, Event> {
  now(): number;
  isHidden(): boolean;
  onPlayed(event: Event, frame: Frame<State, Event>): void;
}

/** Plays frames in order. The page reads `shown`, never the live state, so nothing spoils a shot. */
export class Playback<State = TableSnapshot, Event = GameEvent> {
  readonly shown = signal<Frame<State, Event> | null>(null);
  /** Frames that have arrived and are not shown yet. The first is the one being played. */
  readonly queue = signal<Frame<State, Event>[]>([]);
  /** The frame being played, or else the shown one. For games whose animations have no outcome to hide. */
  readonly current = computed(() => this.queue.value[0] ?? this.shown.value);
  scene: Scene<State, Event> | null = null;
  private isDraining = false;
  private isHurrying = false;

  constructor(private readonly hooks: PlaybackHooks<State, Event>) {}

  push(frame: Frame<State, Event>): void {
    this.queue.value = [...this.queue.value, frame];
    if (!this.isDraining) void this.drain();
  }

  /** Skips the queued animations, and shows the latest state. */
  hurry(): void {
    if (!this.isDraining) return;
    this.isHurrying = true;
    this.scene?.skip();
  }

  private async drain(): Promise<void> {
    const { now, isHidden, onPlayed } = this.hooks;
    this.isDraining = true;
    for (let frame = this.queue.value[0]; frame; frame = this.queue.value[0]) {
      const isLate = frame.events.length > 0 && now() - frame.at > MAX_LAG_MS;
      if (isLate || isHidden()) this.isHurrying = true;
      for (const event of frame.events) {
        // A broken animation must not stop the match.
        if (this.scene && !this.isHurrying)
          await this.scene.play(event, frame).catch(console.error);
        onPlayed(event, frame);
      }
      this.finish(frame);
    }
    this.isDraining = false;
    this.isHurrying = false;
  }

  private finish(frame: Frame<State, Event>): void {
    batch(() => {
      this.queue.value = this.queue.value.slice(1);
      this.shown.value = frame;
    });
  }
}
