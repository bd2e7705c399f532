import type { Logger } from 'pino';
import { CLUSTER } from '../../common/limits.ts';
import type { Storage } from '../storage/Storage.ts';
import type { LeaseState } from './messages.ts';

/**
 * This server's right to write to its tables. The lease is kept in the database, so that a Redis
 * outage moves no table.
 */
export class Lease {
  /** When a lease last ended, this server's or another's. */
  lastLossAt = Number.NEGATIVE_INFINITY;
  private renewedAt = performance.now();
  private steadySince = performance.now();
  private owners: string[] = [];
  private renewing: Promise<void> | null = null;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly storage: Pick<Storage, 'leases' | 'beginLease'>,
    private readonly log: Logger,
    private readonly onLost: () => void,
  ) {}

  get state(): LeaseState {
    const now = performance.now();
    if (now - this.renewedAt >= CLUSTER.leaseMs) return 'lapsed';
    const isFresh = now - this.renewedAt < 2 * CLUSTER.beatMs;
    return isFresh && now - this.steadySince >= CLUSTER.leaseMs ? 'steady' : 'held';
  }

  async take(): Promise<void> {
    await this.storage.beginLease();
    this.renewedAt = performance.now();
    this.timer = setInterval(() => void this.refresh(), CLUSTER.beatMs);
  }

  /** Renews the lease now. Errors are ignored, because storage reports its own outages. */
  refresh(): Promise<void> {
    this.renewing ??= this.renew()
      .catch(() => {})
      .finally(() => {
        this.renewing = null;
      });
    return this.renewing;
  }

  /** Ends the lease, so that the other servers can take the tables at once. */
  async release(): Promise<void> {
    clearInterval(this.timer);
    await this.renewing;
    await this.storage.leases.end().catch(() => {});
  }

  private async renew(): Promise<void> {
    const now = performance.now();
    if (!(await this.storage.leases.renew())) {
      this.log.warn('This server was taken for dead, and gives up its tables');
      this.onLost();
      await this.storage.beginLease();
    }
    // After an outage of the database every lease looks dead, so all get time to renew theirs.
    if (now - this.renewedAt > CLUSTER.silenceMs) this.steadySince = now;
    this.renewedAt = now;
    if (now - this.steadySince >= CLUSTER.leaseMs) {
      for (const owner of await this.storage.leases.endSilentFor(CLUSTER.leaseMs))
        this.log.warn({ lease: owner }, 'A server is taken for dead, and its tables may move');
    }
    const owners = await this.storage.leases.owners();
    if (this.owners.some((owner) => !owners.includes(owner))) this.lastLossAt = now;
    this.owners = owners;
  }
}
