import { withTimeout } from './Failure.ts';

interface Waiter {
  holds(): boolean;
  resolve(at: number): void;
  reject(error: Error): void;
}

/** Lets a bot wait for a condition on what it has been sent. */
export class Conditions {
  private waiters: Waiter[] = [];
  private failure: Error | null = null;

  /** Resolves with the moment at which the condition was found to hold. */
  until(awaited: string, holds: () => boolean): Promise<number> {
    if (this.failure) return Promise.reject(this.failure);
    if (holds()) return Promise.resolve(performance.now());
    const waiting = new Promise<number>((resolve, reject) => {
      this.waiters.push({ holds, resolve, reject });
    });
    return withTimeout(waiting, awaited);
  }

  /** Checks every condition again. It is called whenever a message arrives. */
  check(): void {
    const at = performance.now();
    const met = this.waiters.filter((waiter) => waiter.holds());
    this.waiters = this.waiters.filter((waiter) => !met.includes(waiter));
    for (const { resolve } of met) resolve(at);
  }

  /** Fails every wait, present and future, with the first error that it is given. */
  fail(error: Error): void {
    this.failure ??= error;
    for (const { reject } of this.waiters.splice(0)) reject(this.failure);
  }

  throwIfFailed(): void {
    if (this.failure) throw this.failure;
  }
}
