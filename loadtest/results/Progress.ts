import { setTimeout as sleep } from 'node:timers/promises';
import { count, countOf, ms, percent } from './format.ts';
import type { Period } from './Period.ts';
import type { Recorder } from './Recorder.ts';

/** A log file gets fewer lines than a terminal, because there a line cannot be overwritten. */
const SECONDS_PER_LINE = 5;

/** One second of a run. */
export interface TimelinePoint {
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
  readonly timeline: TimelinePoint[] = [];
  stage = 'starting';
  private readonly stopped = new AbortController();
  private readonly running: Promise<void>;

  constructor(
    private readonly recorder: Recorder,
    private readonly tablesNow: () => number,
  ) {
    this.running = this.run();
  }

  /** Prints a line that the progress line does not overwrite. */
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
      if (!signal.aborted) this.show(this.pointOf(second));
    }
  }

  private pointOf({
    moves,
    movesPerSecond,
    errors,
    generator,
    server,
    seconds,
  }: Period): TimelinePoint {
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

  private show(point: TimelinePoint): void {
    this.timeline.push(point);
    const line = [
      `${Math.round(point.second)} s ${this.stage}: ${countOf(point.tables, 'table')}`,
      `${count(point.movesPerSecond)} moves/s`,
      `p99 ${point.p99 === null ? '-' : ms(point.p99)}`,
      `${countOf(this.recorder.whole.errors, 'error')}`,
      `own load ${percent(point.generatorLoad)}`,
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
