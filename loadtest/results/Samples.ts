import type { Problem } from '../Failure.ts';

/** What has been counted and timed since the last collection. Times are in milliseconds. */
export interface Samples {
  moveMs: number[];
  joinMs: number[];
  /** How late the bots' own timers fired. */
  lagMs: number[];
  matchesFinished: number;
  recordsChecked: number;
  chatLines: number;
  rejoins: number;
  problems: Problem[];
}

export function noSamples(): Samples {
  return {
    moveMs: [],
    joinMs: [],
    lagMs: [],
    matchesFinished: 0,
    recordsChecked: 0,
    chatLines: 0,
    rejoins: 0,
    problems: [],
  };
}
