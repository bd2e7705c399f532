import pLimit, { type LimitFunction } from 'p-limit';

/** Runs the tasks of each key one after another. A failed task does not stop the next. */
export class KeyedQueue {
  /** Only keys that have work are kept. */
  private readonly byKey = new Map<string, LimitFunction>();

  /** How many of the key's tasks are waiting or running. */
  lengthOf(key: string): number {
    const queue = this.byKey.get(key);
    return queue ? queue.activeCount + queue.pendingCount : 0;
  }

  async run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const queue = this.byKey.get(key) ?? pLimit(1);
    this.byKey.set(key, queue);
    try {
      return await queue(task);
    } finally {
      if (this.lengthOf(key) === 0) this.byKey.delete(key);
    }
  }
}
