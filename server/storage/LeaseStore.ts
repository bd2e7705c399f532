import { sql } from 'kysely';
import type { Attempt } from './schema.ts';

/** The database's clock, so that the servers' own need not agree. Leases exist only on PostgreSQL. */
const NOW = sql<number>`(extract(epoch from clock_timestamp()) * 1000)::bigint`;

/** Stores all servers' leases, and holds the owner name under which this server writes to tables. */
export class LeaseStore {
  private term = 0;

  constructor(
    private readonly attempt: Attempt,
    private readonly serverId: string,
  ) {}

  get owner(): string {
    return `${this.serverId}/${this.term}`;
  }

  /** Starts a lease under a new owner name, so that writes from a lost lease are refused. */
  async begin(): Promise<void> {
    this.term += 1;
    await this.attempt((db) =>
      db.insertInto('leases').values({ owner: this.owner, renewed_at: NOW }).execute(),
    );
  }

  /** False if another server has ended the lease. */
  async renew(): Promise<boolean> {
    const { numUpdatedRows } = await this.attempt((db) =>
      db
        .updateTable('leases')
        .set({ renewed_at: NOW })
        .where('owner', '=', this.owner)
        .executeTakeFirst(),
    );
    return numUpdatedRows > 0;
  }

  async end(): Promise<void> {
    await this.attempt((db) => db.deleteFrom('leases').where('owner', '=', this.owner).execute());
  }

  async endSilentFor(ms: number): Promise<string[]> {
    const ended = await this.attempt((db) =>
      db
        .deleteFrom('leases')
        .where('renewed_at', '<', sql<number>`${NOW} - ${ms}`)
        .returning('owner')
        .execute(),
    );
    return ended.map(({ owner }) => owner);
  }

  async owners(): Promise<string[]> {
    const leases = await this.attempt((db) => db.selectFrom('leases').select('owner').execute());
    return leases.map(({ owner }) => owner);
  }

  /** Whether a cluster has used this database within the last `ms`. */
  async isAnyRenewedWithin(ms: number): Promise<boolean> {
    await this.endSilentFor(ms);
    return (await this.owners()).length > 0;
  }

  /** The id of the server that owns a table and still has a lease, or null. */
  async holderOf(code: string): Promise<string | null> {
    const held = await this.attempt((db) =>
      db
        .selectFrom('tables')
        .innerJoin('leases', 'leases.owner', 'tables.owner')
        .select('leases.owner')
        .where('code', '=', code)
        .executeTakeFirst(),
    );
    return held?.owner.split('/')[0] ?? null;
  }
}
