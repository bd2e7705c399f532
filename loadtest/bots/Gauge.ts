import type { Stretch } from '../results/Samples.ts';

const STRETCH_MS = 5000;

export interface Reading {
  at: number;
  /** By the match's own clock. */
  playedMs: number;
  bytes: number;
}

/** Holds a running real-time match against the wall clock, and counts what one seat is sent. */
export class Gauge {
  private readonly first: Reading;
  private last: Reading;

  constructor(private readonly read: () => Reading) {
    this.first = read();
    this.last = this.first;
  }

  /** Null until another stretch has passed. */
  take(): Stretch | null {
    const { first, last } = this;
    if (performance.now() - last.at < STRETCH_MS) return null;
    const now = this.read();
    this.last = now;
    return {
      behindMs: now.at - first.at - (now.playedMs - first.playedMs),
      bytesPerSecond: (1000 * (now.bytes - last.bytes)) / (now.at - last.at),
    };
  }
}
