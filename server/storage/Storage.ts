import { randomBytes, randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import type { MatchEnd } from '../../common/record/record.ts';
import { Refusal } from '../../common/refusals.ts';
import type { OwnTable } from '../../common/wire.ts';
import type { Clock } from '../clock.ts';
import { type Change, writeChanges } from './changes.ts';
import { Journal } from './Journal.ts';
import { PlayerStore } from './PlayerStore.ts';
import {
  claimTable,
  readCodesIdleSince,
  readEnd,
  readMatch,
  readTablesOf,
  type StoredMatch,
  type StoredTable,
} from './reads.ts';
import { StandingStore } from './StandingStore.ts';
import type { Attempt, Database } from './schema.ts';

export interface StorageSettings {
  /** The SQLite folder. */
  data: string;
  /** A PostgreSQL URL, to use instead. */
  database?: string;
}

/** All that the server keeps. Whenever the database fails, a method throws `storage_unavailable`. */
export class Storage {
  /** How many times storage has failed and come back. */
  outages = 0;
  readonly players: PlayerStore;
  readonly standings: StandingStore;
  /** Names this run of the server as the owner of its tables. */
  private readonly owner = randomUUID();
  private readonly journal = new Journal((changes) => this.commit(changes));
  private checking: Promise<void> | null = null;
  private isFailing = false;
  private isClosed = false;

  static async open(
    { data, database }: StorageSettings,
    clock: Clock,
    log: Logger,
  ): Promise<Storage> {
    // Only the driver in use is loaded.
    const db = database
      ? await (await import('./postgres.ts')).openPostgres(database)
      : await (await import('./sqlite.ts')).openSqlite(data);
    return new Storage(db, Boolean(database), clock, log);
  }

  private constructor(
    private readonly db: Database,
    private readonly isShared: boolean,
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {
    const attempt: Attempt = (work) => this.attempt(() => work(db));
    this.players = new PlayerStore(attempt, clock);
    this.standings = new StandingStore(attempt);
  }

  /** Made at the first start, and kept. */
  async tokenSecret(): Promise<Buffer> {
    const name = 'token_secret';
    await this.db
      .insertInto('settings')
      .values({ name, value: randomBytes(32).toString('hex') })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const { value } = await this.db
      .selectFrom('settings')
      .select('value')
      .where('name', '=', name)
      .executeTakeFirstOrThrow();
    return Buffer.from(value, 'hex');
  }

  /** Resolves once the change is committed: with false if its table belongs to someone else. */
  write(change: Change): Promise<boolean> {
    return this.journal.write(change);
  }

  /** Takes a table over from whichever run of a server had it. */
  claim(code: string): Promise<StoredTable | null> {
    return this.attempt(() => claimTable(this.db, code, this.owner, { onlyIfOwned: false }));
  }

  /** A write that failed may still have been committed, so its table has to be read again. */
  reload(code: string): Promise<StoredTable | null> {
    return this.attempt(() => claimTable(this.db, code, this.owner, { onlyIfOwned: true }));
  }

  /** Null while the match is being played, because its seed is still a secret. */
  finishedMatch(id: string): Promise<(StoredMatch & { end: MatchEnd }) | null> {
    return this.attempt(async () => {
      const end = await readEnd(this.db, id);
      return end && { ...(await readMatch(this.db, id)), end };
    });
  }

  tablesOf(playerId: string): Promise<OwnTable[]> {
    return this.attempt(() => readTablesOf(this.db, playerId));
  }

  codesIdleFor(ms: number): Promise<string[]> {
    return this.attempt(() => readCodesIdleSince(this.db, this.clock.date() - ms));
  }

  /** Really writes, since a full disk can still be read. Callers who overlap share one write. */
  checkWritable(): Promise<void> {
    this.checking ??= this.attempt(async () => {
      const value = randomUUID();
      await this.db
        .insertInto('settings')
        .values({ name: 'write_check', value })
        .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
        .execute();
      this.noteRecovery();
    }).finally(() => {
      this.checking = null;
    });
    return this.checking;
  }

  async close(): Promise<void> {
    await this.journal.drained();
    this.isClosed = true;
    await this.db.destroy();
  }

  private commit(changes: Change[]): Promise<Set<Change>> {
    return this.attempt(async () => {
      const writer = { owner: this.owner, date: this.clock.date(), isShared: this.isShared };
      const written = await writeChanges(this.db, changes, writer);
      this.noteRecovery();
      return written;
    });
  }

  /** An outage is logged once, not once for each table that meets it. */
  private async attempt<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      // A request that was cut off by the shutdown may still be running.
      if (!this.isFailing && !this.isClosed)
        this.log.error({ cause: String(error) }, 'Storage is failing');
      this.isFailing = true;
      throw new Refusal('storage_unavailable');
    }
  }

  private noteRecovery(): void {
    if (!this.isFailing) return;
    this.log.info('Storage works again');
    this.outages += 1;
    this.isFailing = false;
  }
}
