/** Runs tasks one after another. A failed task does not stop the next. */
export class Queue {
  /** Each starts a task that is waiting. */
  private readonly turns: (() => void)[] = [];
  /** Tasks that are waiting or running. */
  length = 0;

  get isIdle(): boolean {
    return this.length === 0;
  }

  async run<T>(task: () => Promise<T>): Promise<T> {
    this.length += 1;
    await (this.length > 1 && new Promise<void>((start) => this.turns.push(start)));
    try {
      return await task();
    } finally {
      this.length -= 1;
      this.turns.shift()?.();
    }
  }
}

/** A queue for each key that has work. */
export class Queues {
  private readonly byKey = new Map<string, Queue>();

  lengthOf(key: string): number {
    return this.byKey.get(key)?.length ?? 0;
  }

  async run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const queue = this.byKey.get(key) ?? new Queue();
    this.byKey.set(key, queue);
    try {
      return await queue.run(task);
    } finally {
      if (queue.isIdle && this.byKey.get(key) === queue) this.byKey.delete(key);
    }
  }
}
