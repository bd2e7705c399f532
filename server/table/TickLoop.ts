import { REAL_TIME } from '../../common/limits.ts';
import { type Reason, Refusal } from '../../common/refusals.ts';
import type { GameTypes, Move } from '../../common/rules.ts';
import type { Clock } from '../base/clock.ts';

interface PendingMove {
  move: Move<GameTypes>;
  at: number;
  resolve(): void;
  reject(error: unknown): void;
}

/** Runs the ticks and then the moves. Resolves with each move's refusal, if it has one. */
type PlayBeat = (ticks: number, moves: Move<GameTypes>[]) => Promise<(Reason | null)[]>;

/** Collects a real-time table's moves, and plays them in batches (beats) with the ticks that are due. */
export class TickLoop {
  private pending: PendingMove[] = [];
  private tickMs: number | null = null;
  /** The time up to which ticks have been played. */
  private countedTo = 0;
  private lastBeatAt = 0;
  private cancel: (() => void) | null = null;
  private isBeating = false;

  constructor(
    private readonly clock: Clock,
    private readonly idleBeatMs: number | undefined,
    private readonly play: PlayBeat,
  ) {}

  /** Resolves once the move's beat has been sent. */
  submit(move: Move<GameTypes>): Promise<void> {
    return new Promise((resolve, reject) => {
      this.pending.push({ move, at: this.clock.now(), resolve, reject });
      // An idle beat is longer than usual, so the first move reschedules it.
      if (this.pending.length === 1) this.unschedule();
      this.schedule();
    });
  }

  /** Sets the length of a tick, or null while the match is paused. Moves are still played then. */
  setPace(tickMs: number | null): void {
    if (this.tickMs === null && tickMs !== null) {
      this.countedTo = this.clock.now();
      this.lastBeatAt = this.countedTo;
    }
    this.tickMs = tickMs;
    this.schedule();
  }

  stop(): void {
    for (const { reject } of this.pending.splice(0)) reject(new Refusal('table_moved'));
    this.setPace(null);
  }

  private schedule(): void {
    const isIdle = this.pending.length === 0;
    if (isIdle && this.tickMs === null) this.unschedule();
    else if (!this.isBeating) {
      const beatMs = (isIdle && this.idleBeatMs) || REAL_TIME.beatMs;
      const waitMs = Math.max(0, this.lastBeatAt + beatMs - this.clock.now());
      this.cancel ??= this.clock.after(waitMs, () => void this.beat());
    }
  }

  private unschedule(): void {
    this.cancel?.();
    this.cancel = null;
  }

  private async beat(): Promise<void> {
    const pending = this.pending.splice(0);
    this.cancel = null;
    this.isBeating = true;
    this.lastBeatAt = this.clock.now();
    // The moves count from the first one's arrival, so that waiting for the beat cannot make it
    // late.
    const ticks = this.ticksUntil(pending[0]?.at ?? this.lastBeatAt);
    const moves = pending.map(({ move }) => move);
    try {
      const refusals = await this.play(ticks, moves);
      pending.forEach(({ resolve, reject }, index) => {
        const reason = refusals[index];
        if (reason) reject(new Refusal(reason));
        else resolve();
      });
    } catch (error) {
      for (const { reject } of pending) reject(error);
    }
    this.isBeating = false;
    this.schedule();
  }

  private ticksUntil(moment: number): number {
    if (this.tickMs === null) return 0;
    this.countedTo = Math.max(this.countedTo, moment - REAL_TIME.catchUpMs);
    const ticks = Math.max(0, Math.floor((moment - this.countedTo) / this.tickMs));
    this.countedTo += ticks * this.tickMs;
    return ticks;
  }
}
