import { WAITS } from '../../common/limits.ts';
import { Refusal } from '../../common/refusals.ts';
import { LOGIN_LIFETIME_MS } from '../players/Logins.ts';
import type { Services } from '../services.ts';
import type { LocalTables } from './LocalTables.ts';

/**
 * Forgets expired log-ins, and closes the tables that nobody came back to after a restart.
 * The first sweep is a whole wait after the start, so that downtime counts against no one.
 */
export class Sweeper {
  sweeping: Promise<void> = Promise.resolve();
  private cancel: () => void;
  private isStopped = false;

  constructor(
    private readonly services: Services,
    private readonly rooms: LocalTables,
  ) {
    this.cancel = this.schedule();
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    this.cancel();
    await this.sweeping;
  }

  private schedule(): () => void {
    return this.services.clock.after(WAITS.emptyMs, () => {
      this.cancel = this.schedule();
      this.sweeping = this.sweep().catch((error) => this.report(error));
    });
  }

  private async sweep(): Promise<void> {
    await this.services.storage.players.prune(LOGIN_LIFETIME_MS);
    // The tables of a server that has just gone get their whole wait too.
    const lastLossAt = this.services.cluster.lease?.lastLossAt;
    if (lastLossAt && performance.now() - lastLossAt < WAITS.emptyMs) return;
    for (const code of await this.services.storage.codesIdleFor(WAITS.emptyMs)) {
      if (this.isStopped) return;
      await this.rooms.closeIfStranded(code).catch((error) => this.report(error));
    }
  }

  /** Storage reports its own outages, and the next sweep tries again. */
  private report(error: unknown): void {
    if (!(error instanceof Refusal)) this.services.log.error({ err: error }, 'A sweep failed');
  }
}
