import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import type { MatchEnd } from '../../common/record/record.ts';
import { Refusal } from '../../common/refusals.ts';
import type { Clock } from '../base/clock.ts';
import { type Change, isDataFault, type WriteOutcome, writeChanges } from './changes.ts';
import { InventoryStore } from './InventoryStore.ts';
import { Journal } from './Journal.ts';
import { LeaseStore } from './LeaseStore.ts';
import { PartyStore } from './PartyStore.ts';
import { PlayerStore } from './PlayerStore.ts';
import { explainMissingSqlite } from './platform.ts';
import { Roster } from './Roster.ts';
import {
  claimTable,
  readCodesIdleSince,
  readEnd,
  readMatch,
  readSummaries,
  readUnowned,
  type StoredMatch,
  type StoredTable,
  type TableSummary,
} from './reads.ts';
import { SettingStore } from './SettingStore.ts';
import { StandingStore } from './StandingStore.ts';
import type { Attempt, Database } from './schema.ts';
import { TournamentStore } from './TournamentStore.ts';

export interface StorageSettings {
  /** The SQLite folder. */
  data: string;
  /** A PostgreSQL URL. If it is set, SQLite is not used. */
  database?: string;
}

/** The entry point to stored data. When the database fails, each method throws `storage_unavailable`. */
export class Storage {
  /** How many times storage has failed and come back. */
  outages = 0;
  readonly players: PlayerStore;
  readonly parties: PartyStore;
  readonly tournaments: TournamentStore;
  readonly standings: StandingStore;
  readonly inventories: InventoryStore;
  readonly roster: Roster;
  readonly settings: SettingStore;
  readonly leases: LeaseStore;
  /** Called after each commit of changes to tables. */
  onCommit: (written: Change[], ms: number) => void = () => {};
  private readonly journal = new Journal((changes) => this.commit(changes));
  private checking: Promise<void> | null = null;
  private isFailing = false;
  private isClosed = false;

  static async open(
    { data, database }: StorageSettings,
    clock: Clock,
    log: Logger,
    serverId: string,
  ): Promise<Storage> {
    // Only the driver in use is loaded.
    const db = database
      ? await (await import('./postgres.ts')).openPostgres(database)
      : await (await import('./sqlite.ts').catch(explainMissingSqlite)).openSqlite(data);
    return new Storage(db, Boolean(database), clock, log, serverId);
  }

  private constructor(
    private readonly db: Database,
    private readonly isShared: boolean,
    private readonly clock: Clock,
    private readonly log: Logger,
    serverId: string,
  ) {
    const attempt: Attempt = (work) => this.attempt(() => work(db));
    this.players = new PlayerStore(attempt, clock);
    this.parties = new PartyStore(attempt, clock);
    this.tournaments = new TournamentStore(attempt);
    this.inventories = new InventoryStore(attempt);
    this.roster = new Roster(attempt, clock);
    this.settings = new SettingStore(attempt);
    this.leases = new LeaseStore(attempt, serverId);
    this.standings = new StandingStore(attempt);
  }

  /** Resolves once the change is committed. Data that the database refuses is an ordinary error. */
  write(change: Change): Promise<WriteOutcome> {
    return this.journal.write(change);
  }

  /** Makes this server a table's owner, unless its previous owner still has a lease. */
  claim(code: string): Promise<StoredTable | null> {
    return this.attempt(() => claimTable(this.db, code, this.leases.owner, { onlyIfOwned: false }));
  }

  /** A write that failed may still have been committed, so its table has to be read again. */
  reload(code: string): Promise<StoredTable | null> {
    return this.attempt(() => claimTable(this.db, code, this.leases.owner, { onlyIfOwned: true }));
  }

  /** Null while the match is being played, because its seed is still a secret. */
  finishedMatch(id: string): Promise<(StoredMatch & { end: MatchEnd }) | null> {
    return this.attempt(async () => {
      const end = await readEnd(this.db, id);
      return end && { ...(await readMatch(this.db, id)), end };
    });
  }

  async table(code: string): Promise<TableSummary | null> {
    return (await this.attempt(() => readSummaries(this.db, { code })))[0] ?? null;
  }

  tablesOf(playerId: string): Promise<TableSummary[]> {
    return this.attempt(() => readSummaries(this.db, { playerId }));
  }

  /** Those of these tables that no living server owns. */
  unownedAmong(codes: string[]): Promise<string[]> {
    return this.attempt(() => readUnowned(this.db, codes, this.leases.owner));
  }

  codesIdleFor(ms: number): Promise<string[]> {
    return this.attempt(() => readCodesIdleSince(this.db, this.clock.date() - ms));
  }

  /** Checks by writing, since a full disk can still be read. Concurrent callers share one write. */
  checkWritable(): Promise<void> {
    this.checking ??= this.settings
      .write('write_check', randomUUID())
      .then(() => this.noteRecovery())
      .finally(() => {
        this.checking = null;
      });
    return this.checking;
  }

  async close(): Promise<void> {
    await this.journal.drained();
    this.isClosed = true;
    await this.db.destroy();
  }

  private async commit(changes: Change[]): Promise<(WriteOutcome | Error)[]> {
    const writer = { owner: this.leases.owner, date: this.clock.date(), isShared: this.isShared };
    const began = performance.now();
    const outcomes = await this.attempt(() =>
      writeChanges(this.db, changes, writer).catch((error: Error) =>
        isDataFault(error) ? error : Promise.reject(error),
      ),
    );
    if (!Array.isArray(outcomes))
      return changes.length > 1 ? this.commitSingly(changes) : [outcomes];
    this.onCommit(
      changes.filter((_, at) => outcomes[at] === 'written'),
      performance.now() - began,
    );
    this.noteRecovery();
    return outcomes;
  }

  /** Commits each change separately, so that one table's bad change fails only that table. */
  private async commitSingly(changes: Change[]): Promise<(WriteOutcome | Error)[]> {
    const outcomes: (WriteOutcome | Error)[] = [];
    try {
      for (const change of changes) outcomes.push(...(await this.commit([change])));
    } catch (outage) {
      while (outcomes.length < changes.length) outcomes.push(outage as Error);
    }
    return outcomes;
  }

  /** Runs database work, and logs an outage once instead of once for each table that it affects. */
  private async attempt<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      // A request that was cut off by the shutdown may still be running.
      if (!this.isFailing && !this.isClosed)
        this.log.error({ detail: String(error) }, 'Storage is failing');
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
