import type { MatchEnd } from '../../common/record/record.ts';
import type { Clock } from '../base/clock.ts';
import { type Change, isDataFault, type WriteOutcome, writeChanges } from './changes.ts';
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
import type { Database } from './schema.ts';

export type FinishedMatch = StoredMatch & { end: MatchEnd };

/** The server on whose behalf storage works, as of its latest call. */
export interface Caller extends Pick<Clock, 'date'> {
  /** The name under which it writes to tables. */
  owner: string;
}

/** Tables and their matches. */
export class TableRows {
  constructor(
    private readonly db: Database,
    private readonly caller: Caller,
    /** False on SQLite, whose folder is locked against other servers. */
    private readonly isShared: boolean,
  ) {}

  /** Resolves with an error, and writes nothing, if the database refuses the data itself. */
  commit(changes: Change[]): Promise<WriteOutcome[] | Error> {
    const { db, caller, isShared } = this;
    return writeChanges(db, changes, { owner: caller.owner, date: caller.date(), isShared }).catch(
      (error) => (isDataFault(error) ? new Error(error.message) : Promise.reject(error)),
    );
  }

  /** Makes this server a table's owner, unless its previous owner still has a lease. */
  claim(code: string): Promise<StoredTable | null> {
    return claimTable(this.db, code, this.caller.owner, { onlyIfOwned: false });
  }

  reload(code: string): Promise<StoredTable | null> {
    return claimTable(this.db, code, this.caller.owner, { onlyIfOwned: true });
  }

  /**
   * A `FinishedMatch` as JSON, which passes between threads at little cost however long it is. Null
   * while the match is being played, because its seed is still a secret.
   */
  async finishedMatch(id: string): Promise<{ game: string; json: string } | null> {
    const end = await readEnd(this.db, id);
    if (!end) return null;
    const match: FinishedMatch = { ...(await readMatch(this.db, id)), end };
    return { game: match.start.game, json: JSON.stringify(match) };
  }

  async byCode(code: string): Promise<TableSummary | null> {
    return (await readSummaries(this.db, { code }))[0] ?? null;
  }

  of(playerId: string): Promise<TableSummary[]> {
    return readSummaries(this.db, { playerId });
  }

  /** Those of these tables that no living server owns. */
  unownedAmong(codes: string[]): Promise<string[]> {
    return readUnowned(this.db, codes, this.caller.owner);
  }

  codesIdleFor(ms: number): Promise<string[]> {
    return readCodesIdleSince(this.db, this.caller.date() - ms);
  }
}
