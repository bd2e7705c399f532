import type { Problem } from '../Failure.ts';

/** A few seconds of one real-time match. */
export interface RealTimeSample {
  /** How far its clock has fallen behind the wall's since its start. */
  behindMs: number;
  bytesPerSecond: number;
}

/** What has been counted and timed since the last collection. Times are in milliseconds. */
export interface Samples {
  moveMs: number[];
  joinMs: number[];
  /** How late the bots' own timers fired. */
  lagMs: number[];
  realTime: RealTimeSample[];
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
    realTime: [],
    matchesFinished: 0,
    recordsChecked: 0,
    chatLines: 0,
    rejoins: 0,
    problems: [],
  };
}
