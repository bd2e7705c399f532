import type { Problem } from '../Failure.ts';
import { loadMeter } from '../processes/load.ts';
import type { OwnServer } from '../processes/OwnServer.ts';
import type { Workers } from '../processes/Workers.ts';
import { Period, type Reading } from './Period.ts';
import { noSamples } from './Samples.ts';

/** Collects what the workers and the server have counted, and adds it to every open period. */
export class Recorder {
  readonly whole = new Period();
  private readonly open = new Set([this.whole]);
  private readonly ownLoad = loadMeter();
  private own = noSamples();
  private readAt = performance.now();
  private serverCpuMs = 0;

  constructor(
    private readonly workers: Workers,
    private readonly server: OwnServer | null,
  ) {}

  note(problem: Problem): void {
    this.own.problems.push(problem);
  }

  async measure(during: () => Promise<void>): Promise<Period> {
    await this.read();
    const period = this.begin();
    await during();
    await this.end(period);
    return period;
  }

  begin(): Period {
    const period = new Period();
    this.open.add(period);
    return period;
  }

  async end(period: Period): Promise<void> {
    await this.read();
    this.open.delete(period);
  }

  /** Errors are ignored here, because a dead process's tables report it. */
  private async read(): Promise<void> {
    const [server, ...answers] = await Promise.all([
      this.readServer(),
      ...this.workers.all.map((worker) => worker.collect().catch(() => null)),
    ]);
    const reports = answers.filter((answer) => answer !== null);
    const now = performance.now();
    const reading: Reading = {
      seconds: (now - this.readAt) / 1000,
      samples: [this.own, ...reports.map(({ samples }) => samples)],
      load: Math.max(this.ownLoad(), ...reports.map(({ load }) => load)),
      server,
    };
    this.readAt = now;
    this.own = noSamples();
    for (const period of this.open) period.add(reading);
  }

  private async readServer(): Promise<Reading['server']> {
    const usage = await this.server?.probe.usage().catch(() => null);
    if (!usage) return null;
    const cpuMs = usage.cpuMs - this.serverCpuMs;
    this.serverCpuMs = usage.cpuMs;
    return { ...usage, cpuMs };
  }
}
