import { type ChildProcess, fork } from 'node:child_process';
import { join } from 'node:path';
import type { Orders } from '../bots/Bots.ts';
import type { Failure } from '../Failure.ts';
import { type Caller, callerOf, deathOf } from './calls.ts';
import type { WorkerCalls } from './worker.ts';

export type Worker = Caller<WorkerCalls>;

export class Workers {
  private readonly children: ChildProcess[];
  readonly all: Worker[];
  readonly death: Promise<Failure>;

  constructor(programs: string, count: number, orders: Orders) {
    this.children = Array.from({ length: count }, () =>
      fork(join(programs, 'worker.js'), [JSON.stringify(orders)], {
        // Out of the terminal's reach, so that Ctrl+C leaves them there to be asked for their counts.
        detached: true,
        stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      }),
    );
    this.all = this.children.map((child) => callerOf(child, 'A worker'));
    this.death = Promise.race(this.children.map((child) => deathOf(child, 'A worker')));
  }

  forTable(number: number): Worker {
    return this.all[number % this.all.length] as Worker;
  }

  /** A worker that has died is noticed by its tables. */
  async order(changes: Partial<Orders>): Promise<void> {
    await Promise.allSettled(this.all.map((ask) => ask('order', changes)));
  }

  stop(): void {
    for (const child of this.children) child.kill();
  }
}
