import type { Logger } from 'pino';
import { WAITS } from '../../common/limits.ts';
import { Refusal } from '../../common/refusals.ts';
import type { Clock } from '../base/clock.ts';
import type { Cluster } from '../cluster/Cluster.ts';
import { LOGIN_LIFETIME_MS } from '../players/Logins.ts';
import type { Storage } from '../storage/Storage.ts';
import type { LocalTables } from './LocalTables.ts';

interface Dependencies {
  storage: Storage;
  cluster: Cluster;
  clock: Clock;
  log: Logger;
}

/**
 * Deletes expired log-ins, and closes the tables that nobody rejoined after a restart. The first
 * sweep runs a full waiting period after the start, so that downtime does not count against
 * players.
 */
export class Sweeper {
  sweeping: Promise<void> = Promise.resolve();
  private closing: Promise<void> = Promise.resolve();
  private cancel: () => void;
  private isStopped = false;

  constructor(
    private readonly deps: Dependencies,
    private readonly localTables: LocalTables,
  ) {
    this.cancel = this.schedule();
  }

  /** Does not wait for the deletions, which can take long. The next sweep takes them up. */
  async stop(): Promise<void> {
    this.isStopped = true;
    this.cancel();
    await this.closing;
  }

  private schedule(): () => void {
    return this.deps.clock.after(WAITS.emptyMs, () => {
      this.cancel = this.schedule();
      this.sweeping = this.sweep().catch((error) => this.report(error));
    });
  }

  private async sweep(): Promise<void> {
    await this.deps.storage.erasures.sweep(LOGIN_LIFETIME_MS);
    // The tables of a server that has just left the cluster also get the full waiting period.
    const lastLossAt = this.deps.cluster.lastLeaseLossAt;
    if (lastLossAt && performance.now() - lastLossAt < WAITS.emptyMs) return;
    for (const code of await this.deps.storage.tables.codesIdleFor(WAITS.emptyMs)) {
      if (this.isStopped) return;
      if (this.localTables.has(code)) continue;
      this.closing = this.localTables.closeIfStranded(code).catch((error) => this.report(error));
      await this.closing;
    }
  }

  /** Storage reports its own outages, and the next sweep tries again. */
  private report(error: unknown): void {
    if (!(error instanceof Refusal)) this.deps.log.error({ err: error }, 'A sweep failed');
  }
}
