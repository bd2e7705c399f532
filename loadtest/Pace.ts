import { setTimeout as sleep } from 'node:timers/promises';

/** Spaces one table's moves. Time spent waiting for the server counts toward the next pause. */
export class Pace {
  private dueAt = performance.now();

  /** Resolves with how many milliseconds late this process woke up. */
  async wait(meanMs: number): Promise<number> {
    const now = performance.now();
    this.dueAt = Math.max(now, this.dueAt + meanMs * (0.5 + Math.random()));
    if (this.dueAt === now) return 0;
    await sleep(this.dueAt - now);
    return Math.max(0, performance.now() - this.dueAt);
  }
}
