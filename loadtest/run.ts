import { gameNamed } from '../common/games/index.ts';
import { RATES } from '../common/limits.ts';
import { Api } from './bots/Api.ts';
import { findCapacity } from './capacity.ts';
import { problemOf } from './Failure.ts';
import type { Plan } from './Plan.ts';
import { OwnServer } from './processes/OwnServer.ts';
import { checkOpenFiles } from './processes/openFiles.ts';
import { Workers } from './processes/Workers.ts';
import type { Period } from './results/Period.ts';
import { Progress, type TimelinePoint } from './results/Progress.ts';
import { Recorder } from './results/Recorder.ts';
import { type Measurements, type Summary, summarise } from './results/summary.ts';
import { describeLevel } from './results/text.ts';
import { TablePool } from './TablePool.ts';

/** Records are fetched at half the rate that one address is allowed. */
const AUDIT_GAP_MS = (2000 * RATES.recordsPerAddress.seconds) / RATES.recordsPerAddress.points;
/** While playing out, a table stays well inside the limit on messages. */
const SHORTEST_THINK_MS = 25;
const HURRY_EVERY_MS = 250;

export interface FinishedRun {
  summary: Summary;
  timeline: TimelinePoint[];
}

/** One load test, from the first sign-in to the last match. */
class Run {
  private readonly api: Api;
  private readonly workers: Workers;
  private readonly recorder: Recorder;
  private readonly pool: TablePool;
  private readonly progress: Progress;

  constructor(
    private readonly plan: Plan,
    programs: string,
    url: string,
    private readonly server: OwnServer | null,
  ) {
    const { game, think: thinkMs, matches, dropEvery } = plan;
    const auditGapMs = AUDIT_GAP_MS * plan.workers;
    const settings = { url, game, thinkMs, matches, dropEvery, auditGapMs, isEnding: false };
    this.api = new Api(url);
    this.workers = new Workers(programs, plan.workers, settings);
    this.recorder = new Recorder(this.workers, server);
    this.pool = new TablePool(plan, this.api, this.workers, (problem) =>
      this.recorder.note(problem),
    );
    this.progress = new Progress(this.recorder, () => this.pool.seated);
  }

  /** Ends early when `interrupted` resolves, or when a process of its own dies. */
  async execute(interrupted: Promise<void>): Promise<FinishedRun> {
    const { whole } = this.recorder;
    let measurements: Omit<Measurements, 'whole'> = { atFullLoad: whole, capacity: null };
    const note = (error: unknown): void => this.recorder.note(problemOf(error));
    const play = async (): Promise<void> => {
      measurements = (await this.load().catch(note)) ?? measurements;
      await this.playOut();
    };
    const exits = [this.workers.exited, this.server?.exited].filter((exit) => exit !== undefined);
    const exit = await Promise.race([play(), interrupted, ...exits]);
    if (exit) note(exit);
    await this.progress.stop();
    this.workers.stop();
    return {
      summary: summarise(this.plan, { whole, ...measurements }),
      timeline: this.progress.timeline,
    };
  }

  private async load(): Promise<Omit<Measurements, 'whole'>> {
    const { plan } = this;
    await this.api.checkHealth();
    if (!plan.findCapacity) return { atFullLoad: await this.hold(plan.tables), capacity: null };
    const { capacity, period } = await findCapacity(plan.tables, {
      tryLevel: (tables) => this.hold(tables),
      onLevel: (level) => this.progress.say(describeLevel(level)),
    });
    return { atFullLoad: period, capacity };
  }

  private async hold(tables: number): Promise<Period> {
    const { plan, progress } = this;
    const inOneProcess = plan.url ? Math.ceil(tables / plan.workers) : tables;
    checkOpenFiles(inOneProcess * gameNamed(plan.game).rules.seats.max);
    progress.stage = 'ramping up';
    await this.pool.growTo(tables);
    progress.stage = 'holding';
    return this.recorder.measure(plan.duration);
  }

  /** As tables finish, the others speed up, so the load stays level and the end comes soon. */
  private async playOut(): Promise<void> {
    const { plan, pool, workers } = this;
    this.progress.stage = 'playing out';
    const hurrying = setInterval(() => {
      const thinkMs = Math.max(SHORTEST_THINK_MS, (plan.think * pool.seated) / pool.size);
      void workers.configure({ thinkMs: Math.min(plan.think, thinkMs) });
    }, HURRY_EVERY_MS);
    await pool.end();
    clearInterval(hurrying);
  }
}

/** `programs` is the built folder that holds the server's and the workers' entries. */
export async function runLoadTest(
  plan: Plan,
  programs: string,
  interrupted: Promise<void>,
): Promise<FinishedRun> {
  if (plan.url) return new Run(plan, programs, plan.url, null).execute(interrupted);
  const server = await OwnServer.chambers(programs, ['--no-rate-limits']);
  try {
    return await new Run(plan, programs, server.url, server).execute(interrupted);
  } finally {
    await server.stop();
  }
}
