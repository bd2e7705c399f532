import { SIZES, WAITS } from '../../common/limits.ts';
import { Refusal } from '../../common/refusals.ts';

/** While one piece of work runs in its thread, the next is on its way there. */
const AT_ONCE = 2;

interface Job {
  key: string;
  /** It stands in the line of each, so that nobody can keep it behind their own work. */
  visitors: Set<string>;
  lastAskedAt: number;
  outcome: Promise<unknown>;
  begin(): void;
}

/** A bounded line for heavy work, in which visitors take turns however much each has asked for. */
export class FairQueue {
  /** By visitor, in the order of their turns. */
  private readonly lines = new Map<string, Set<Job>>();
  /** By key, the work that has not begun, and that others can share. */
  private readonly waiting = new Map<string, Job>();
  private running = 0;

  /** Work with the same key must be the same work. Past a bound, this rejects at once. */
  async run<T>(visitor: string, key: string, work: () => Promise<T>): Promise<T> {
    const line = this.lines.get(visitor) ?? new Set();
    const shared = this.waiting.get(key);
    if (line.size >= SIZES.waitingWorkPerAddress && !shared?.visitors.has(visitor))
      throw new Refusal('rate_limited');
    if (this.waiting.size >= SIZES.waitingWork && !shared) throw new Refusal('server_busy');
    const job = shared ?? this.newJob(key, work);
    job.visitors.add(visitor);
    job.lastAskedAt = performance.now();
    this.waiting.set(key, job);
    this.lines.set(visitor, line.add(job));
    this.startNext();
    return job.outcome as Promise<T>;
  }

  private newJob(key: string, work: () => Promise<unknown>): Job {
    let begin = (): void => {};
    const outcome = new Promise<void>((resolve) => {
      begin = resolve;
    })
      .then(() => {
        if (performance.now() - job.lastAskedAt > WAITS.heavyWorkMs)
          throw new Refusal('server_busy');
        return work();
      })
      .finally(() => {
        this.running -= 1;
        this.startNext();
      });
    const job: Job = { key, visitors: new Set(), lastAskedAt: 0, outcome, begin };
    return job;
  }

  private startNext(): void {
    // The map's iterator also reaches a visitor who has gone to the back.
    for (const [visitor, line] of this.lines) {
      if (this.running >= AT_ONCE) return;
      const job = line.values().next().value as Job;
      this.lines.delete(visitor);
      this.lines.set(visitor, line);
      this.takeOut(job);
      this.running += 1;
      job.begin();
    }
  }

  private takeOut(job: Job): void {
    this.waiting.delete(job.key);
    for (const visitor of job.visitors) {
      const line = this.lines.get(visitor);
      if (line?.delete(job) && line.size === 0) this.lines.delete(visitor);
    }
  }
}
