import { SIZES, WAITS } from '../../common/limits.ts';
import { TooFast } from './RateLimits.ts';

/** While one piece of work runs in its thread, the next is on its way there. */
const AT_ONCE = 2;
const RETRY_AFTER_MS = 5000;

interface Job {
  key: string;
  queuedAt: number;
  start(): Promise<void>;
  refuse(error: unknown): void;
}

/** A bounded line for heavy work, in which visitors take turns however much each has asked for. */
export class FairQueue {
  /** By visitor, in the order of their turns. */
  private readonly lines = new Map<string, Job[]>();
  /** By key, the outcome of work that has not begun, and that others can share. */
  private readonly waiting = new Map<string, Promise<unknown>>();
  private running = 0;

  /** Work with the same key must be the same work. Past a bound, this rejects at once. */
  async run<T>(visitor: string, key: string, work: () => Promise<T>): Promise<T> {
    const shared = this.waiting.get(key);
    if (shared) return shared as Promise<T>;
    const line = this.lines.get(visitor) ?? [];
    if (line.length >= SIZES.waitingWorkPerAddress)
      throw new TooFast(RETRY_AFTER_MS, 'rate_limited');
    if (this.waiting.size >= SIZES.waitingWork) throw new TooFast(RETRY_AFTER_MS, 'server_busy');
    const outcome = new Promise<T>((resolve, refuse) => {
      const start = (): Promise<void> => work().then(resolve, refuse);
      line.push({ key, queuedAt: performance.now(), start, refuse });
    });
    this.waiting.set(key, outcome);
    this.lines.set(visitor, line);
    this.startNext();
    return outcome;
  }

  private startNext(): void {
    // The map's iterator also reaches a visitor who has gone to the back.
    for (const [visitor, line] of this.lines) {
      if (this.running >= AT_ONCE) return;
      const job = line.shift() as Job;
      this.waiting.delete(job.key);
      this.lines.delete(visitor);
      if (line.length > 0) this.lines.set(visitor, line);
      if (performance.now() - job.queuedAt > WAITS.heavyWorkMs)
        job.refuse(new TooFast(RETRY_AFTER_MS, 'server_busy'));
      else {
        this.running += 1;
        void job.start().then(() => {
          this.running -= 1;
          this.startNext();
        });
      }
    }
  }
}
