import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Change } from './changes.ts';

/** Keeps a statement's parameters within what both databases accept. */
const LARGEST_BATCH = 500;

interface Entry {
  change: Change;
  resolve(isWritten: boolean): void;
  reject(error: unknown): void;
}

/** Gathers the changes that arrive together, so that many tables share one commit. */
export class Journal {
  private readonly waiting: Entry[] = [];
  private flushing: Promise<void> | null = null;

  constructor(private readonly commit: (changes: Change[]) => Promise<Set<Change>>) {}

  /** Resolves after the commit: with false if the table belongs to someone else. */
  write(change: Change): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ change, resolve, reject });
      this.flushing ??= this.flush();
    });
  }

  async drained(): Promise<void> {
    await this.flushing;
  }

  private async flush(): Promise<void> {
    while (this.waiting.length > 0) {
      await nextTurn();
      const batch = this.waiting.splice(0, LARGEST_BATCH);
      try {
        const written = await this.commit(batch.map(({ change }) => change));
        for (const { change, resolve } of batch) resolve(written.has(change));
      } catch (error) {
        // Those that queued up behind a hanging database have waited long enough too.
        for (const { reject } of [...batch, ...this.waiting.splice(0)]) reject(error);
      }
    }
    this.flushing = null;
  }
}
