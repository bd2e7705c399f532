import { createHistogram } from 'node:perf_hooks';

export interface Percentiles {
  p50: number;
  p90: number;
  p99: number;
  max: number;
}

/** Any number of durations in fixed memory, to three significant digits. */
export class Timings {
  private readonly microseconds = createHistogram();

  get count(): number {
    return this.microseconds.count;
  }

  add(durationsMs: number[]): void {
    for (const ms of durationsMs) this.microseconds.record(Math.max(1, Math.round(ms * 1000)));
  }

  /** In milliseconds; 0 when there are none. */
  at(percentile: number): number {
    return Math.round(this.microseconds.percentile(percentile) / 10) / 100;
  }

  percentiles(): Percentiles {
    return { p50: this.at(50), p90: this.at(90), p99: this.at(99), max: this.at(100) };
  }
}
