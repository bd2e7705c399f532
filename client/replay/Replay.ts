import { computed, signal } from '@preact/signals';
import { REAL_TIME } from '../../common/limits.ts';
import type { Advice } from '../../common/review.ts';
import { ChatLog } from '../table/ChatLog.ts';
import type { GameClient } from '../table/GameClient.ts';
import { type Frame, Playback } from '../table/Playback.ts';
import type { TableView } from '../table/TableView.ts';

const PAUSE_BETWEEN_MOVES_MS = 600;
const BEATS_PER_SECOND = 1000 / REAL_TIME.beatMs;

/** Feeds a finished match to a game's scene, through the same queue as a live table. */
export class Replay implements TableView {
  readonly playback = new Playback({
    now: () => performance.now(),
    isHidden: () => document.hidden,
    onPlayed: () => {},
  });
  readonly chatLog = new ChatLog();
  readonly seat = signal(-1);
  readonly nearSeat = signal(0);
  readonly showsSecrets = true;
  readonly isLive = signal(true);
  readonly isCovered = signal(false);
  readonly isMyTurn = signal(false);
  readonly advice = signal<Advice | null>(null);
  readonly refused = signal(null);

  /** How many beats of a real-time match are played in the time of one. */
  readonly speed = signal(1);
  readonly isPlaying = signal(false);
  /** The step on show, from 1. */
  readonly step = computed(() => this.playback.shown.value?.state.step ?? 1);
  /** The steps that the game's log has a line for, and each second of real time. Stepping stops at these. */
  readonly stops: number[];
  /** The step that is on show or on its way. */
  private target = 1;
  private pause: number | undefined;
  private readonly unsubscribe: () => void;

  constructor(
    readonly frames: Frame[],
    client: GameClient,
    nearSeat: number,
    readonly isRealTime: boolean,
  ) {
    const isTold = ({ events, state }: Frame): boolean =>
      (isRealTime && state.step % BEATS_PER_SECOND === 1) ||
      events.some((event) => client.describe(event, state.players));
    this.stops = frames.filter(isTold).map(({ state }) => state.step);
    this.nearSeat.value = nearSeat;
    const pauseMs = isRealTime ? REAL_TIME.beatMs : PAUSE_BETWEEN_MOVES_MS;
    this.unsubscribe = this.playback.queue.subscribe((queue) => {
      clearTimeout(this.pause);
      if (queue.length > 0 || !this.isPlaying.value) return;
      if (this.target === frames.length) this.isPlaying.value = false;
      else this.pause = window.setTimeout(() => this.playOn(), pauseMs);
    });
  }

  /** A replay takes no moves, so there is nothing to refuse either. */
  refuse(): void {}

  async ask(): Promise<boolean> {
    return false;
  }

  /** Starts playing. At the start or the end, it begins with the opening animation. */
  play(): void {
    this.isPlaying.value = true;
    if (this.playback.queue.value.length > 0) return;
    if (this.target === 1 || this.target === this.frames.length) this.enqueue(1, { animate: true });
    else this.playOn();
  }

  /** Pauses once the current move's animation has ended. */
  stop(): void {
    this.isPlaying.value = false;
    clearTimeout(this.pause);
  }

  seek(step: number): void {
    this.stop();
    this.playback.hurry();
    this.enqueue(Math.min(Math.max(1, step), this.frames.length), { animate: false });
  }

  /** Animates the next move. Pressed during one, it finishes that one instead. */
  forward(): void {
    this.stop();
    if (this.playback.queue.value.length > 0) this.playback.hurry();
    else this.advance();
  }

  back(): void {
    this.seek(this.stops.findLast((stop) => stop < this.target) ?? 1);
  }

  /** The scene is built anew for the other side, so no animation may be under way. */
  switchSides(): void {
    this.seek(this.target);
    this.nearSeat.value = 1 - this.nearSeat.value;
  }

  close(): void {
    this.stop();
    this.unsubscribe();
  }

  private playOn(): void {
    this.advance(this.isRealTime ? this.target + this.speed.value : undefined);
  }

  /** Plays up to the given step, or else to the next stop. */
  private advance(until = this.stops.find((step) => step > this.target)): void {
    const last = Math.min(until ?? this.frames.length, this.frames.length);
    while (this.target < last) this.enqueue(this.target + 1, { animate: true });
  }

  private enqueue(step: number, { animate }: { animate: boolean }): void {
    const frame = this.frames[step - 1] as Frame;
    this.target = step;
    this.playback.push({ ...frame, events: animate ? frame.events : [], at: performance.now() });
  }
}
