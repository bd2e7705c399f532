import { setTimeout as sleep } from 'node:timers/promises';
import { count, countOf, ms, percent } from './format.ts';
import type { Period } from './Period.ts';
import type { Recorder } from './Recorder.ts';

/** In a log file, where a line cannot be written over. */
const SECONDS_PER_LINE = 5;

/** One second of a run. */
export interface Moment {
  second: number;
  tables: number;
  movesPerSecond: number;
  p50: number | null;
  p99: number | null;
  errors: number;
  generatorLoad: number;
  serverLoad: number | null;
  serverMb: number | null;
}

/** Keeps a timeline, and shows its latest second on standard error. */
export class Progress {
  readonly timeline: Moment[] = [];
  stage = 'starting';
  private readonly stopped = new AbortController();
  private readonly running: Promise<void>;

  constructor(
    private readonly recorder: Recorder,
    private readonly tablesNow: () => number,
  ) {
    this.running = this.run();
  }

  /** A line that stays. */
  say(line: string): void {
    this.clearLine();
    console.error(line);
  }

  async stop(): Promise<void> {
    this.stopped.abort();
    await this.running;
    this.clearLine();
  }

  private async run(): Promise<void> {
    const { signal } = this.stopped;
    while (!signal.aborted) {
      const second = this.recorder.begin();
      await sleep(1000, null, { signal }).catch(() => {});
      await this.recorder.end(second);
      if (!signal.aborted) this.show(this.momentOf(second));
    }
  }

  private momentOf({ moves, movesPerSecond, errors, generator, server, seconds }: Period): Moment {
    return {
      second: Math.round(this.recorder.whole.seconds * 10) / 10,
      tables: this.tablesNow(),
      movesPerSecond,
      p50: moves.count > 0 ? moves.at(50) : null,
      p99: moves.count > 0 ? moves.at(99) : null,
      errors,
      generatorLoad: generator.load,
      serverLoad: server && server.cpuMs / 1000 / seconds,
      serverMb: server && Math.round(server.residentBytes / 1e6),
    };
  }

  private show(moment: Moment): void {
    this.timeline.push(moment);
    const line = [
      `${Math.round(moment.second)} s ${this.stage}: ${countOf(moment.tables, 'table')}`,
      `${count(moment.movesPerSecond)} moves/s`,
      `p99 ${moment.p99 === null ? '-' : ms(moment.p99)}`,
      `${countOf(this.recorder.whole.errors, 'error')}`,
      `own load ${percent(moment.generatorLoad)}`,
    ].join(', ');
    if (process.stderr.isTTY) {
      this.clearLine();
      process.stderr.write(line.slice(0, (process.stderr.columns || 80) - 1));
    } else if (this.timeline.length % SECONDS_PER_LINE === 1) console.error(line);
  }

  private clearLine(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}
