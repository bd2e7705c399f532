import type { Samples } from './Samples.ts';
import { Timings } from './Timings.ts';

/** Past either of these, the bots' own delays are a large part of the latency that they measure. */
const SATURATED = { load: 0.85, lagMs: 50 };

/** What all processes had to report at one moment, for the time since the last. */
export interface Reading {
  seconds: number;
  samples: Samples[];
  /** How busy the load test's busiest process was, from 0 to 1. */
  load: number;
  /** Known only for a server that the load test has started. */
  server: { cpuMs: number; residentBytes: number } | null;
}

export interface GeneratorLoad {
  load: number;
  lagP99Ms: number;
  saturated: boolean;
}

/** The totals for one period of a run. */
export class Period {
  seconds = 0;
  readonly moves = new Timings();
  readonly joins = new Timings();
  readonly behind = new Timings();
  /** Kilobytes a second that one seat of a real-time match is sent. */
  readonly kilobytes = new Timings();
  readonly counts = { matchesFinished: 0, recordsChecked: 0, chatLines: 0, rejoins: 0 };
  readonly problems = new Map<string, { count: number; example: string }>();
  server: Reading['server'] = null;
  private readonly lag = new Timings();
  private busySeconds = 0;

  get errors(): number {
    return [...this.problems.values()].reduce((total, { count }) => total + count, 0);
  }

  get movesPerSecond(): number {
    return Math.round((10 * this.moves.count) / (this.seconds || 1)) / 10;
  }

  get generator(): GeneratorLoad {
    const load = Math.round((100 * this.busySeconds) / (this.seconds || 1)) / 100;
    const lagP99Ms = this.lag.at(99);
    const isBehind = load >= SATURATED.load || lagP99Ms >= SATURATED.lagMs;
    return { load, lagP99Ms, saturated: isBehind && this.moves.count > 0 };
  }

  add({ seconds, samples, load, server }: Reading): void {
    this.seconds += seconds;
    this.busySeconds += load * seconds;
    if (server) this.server = { ...server, cpuMs: (this.server?.cpuMs ?? 0) + server.cpuMs };
    for (const { moveMs, joinMs, lagMs, realTime, problems, ...counts } of samples) {
      this.moves.add(moveMs);
      this.joins.add(joinMs);
      this.lag.add(lagMs);
      this.behind.add(realTime.map(({ behindMs }) => behindMs));
      this.kilobytes.add(realTime.map(({ bytesPerSecond }) => bytesPerSecond / 1000));
      for (const name of Object.keys(counts) as (keyof typeof counts)[])
        this.counts[name] += counts[name];
      for (const { kind, message } of problems) {
        const known = this.problems.get(kind) ?? { count: 0, example: message };
        this.problems.set(kind, { ...known, count: known.count + 1 });
      }
    }
  }
}
