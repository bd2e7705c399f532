// Reads tables and matches. PostgreSQL returns a bigint as a string, hence the calls to `Number`.
import type { Selectable } from 'kysely';
import type { Rating } from '../../common/ratings.ts';
import type { MatchEnd, MatchStart } from '../../common/record/record.ts';
import type { Played } from '../../common/rules.ts';
import type { Phase, Visibility } from '../../common/wire.ts';
import type { Database, Schema } from './schema.ts';
import { phaseAfter, type TableRow } from './tableRow.ts';

export interface StoredMatch {
  start: MatchStart;
  ratings: Rating[] | null;
  moves: Played[];
  /** Whether it has ended with a win that counts in a ranking by wins. */
  isWinCounted: boolean;
}

export interface StoredTable {
  row: TableRow;
  /** The current or last match. */
  match: StoredMatch | null;
}

/** A table without its match. */
export interface TableSummary extends TableRow {
  phase: Phase;
}

function rowOf(stored: Selectable<Schema['tables']>): TableRow {
  return {
    code: stored.code,
    game: stored.game,
    visibility: stored.visibility as Visibility,
    hostId: stored.host_id,
    seats: JSON.parse(stored.seats),
    nextSeed: stored.next_seed,
    // The rows of 0.1.0 have no options.
    settings: { options: {}, ...JSON.parse(stored.terms) },
  };
}

export async function readMatch(db: Database, id: string): Promise<StoredMatch> {
  const match = await db
    .selectFrom('matches')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const moves = await db
    .selectFrom('moves')
    .select('move')
    .where('match_id', '=', id)
    .orderBy('step')
    .execute();
  const countedWin = await db
    .selectFrom('outcomes')
    .select('player_id')
    .where('match_id', '=', id)
    .where('counted_win', '=', 1)
    .executeTakeFirst();
  return {
    start: {
      id,
      game: match.game,
      rulesVersion: match.rules_version,
      options: JSON.parse(match.options),
      players: JSON.parse(match.players),
      setup: JSON.parse(match.setup),
      seed: match.seed,
      nonces: JSON.parse(match.nonces),
      startedAt: Number(match.started_at),
    },
    ratings: JSON.parse(match.ratings ?? 'null'),
    moves: moves.map(({ move }) => JSON.parse(move)),
    isWinCounted: countedWin !== undefined,
  };
}

export async function readEnd(db: Database, matchId: string): Promise<MatchEnd | null> {
  const end = await db
    .selectFrom('results')
    .selectAll()
    .where('match_id', '=', matchId)
    .executeTakeFirst();
  if (!end) return null;
  return {
    result: { winners: JSON.parse(end.winners), ending: end.ending },
    endedAt: Number(end.ended_at),
  };
}

/**
 * Makes `owner` the table's only writer, and reads it. The update waits for any write that is still
 * committing, so nothing is added to the table behind this read.
 */
export async function claimTable(
  db: Database,
  code: string,
  owner: string,
  { onlyIfOwned }: { onlyIfOwned: boolean },
): Promise<StoredTable | null> {
  const stored = await db
    .updateTable('tables')
    .set({ owner })
    .where('code', '=', code)
    .where(({ eb, or, selectFrom }) => {
      const isOwn = eb('owner', '=', owner);
      const isFree = eb('owner', 'not in', selectFrom('leases').select('leases.owner'));
      return onlyIfOwned ? isOwn : or([isOwn, isFree]);
    })
    .returningAll()
    .executeTakeFirst();
  if (!stored) return null;
  return {
    row: rowOf(stored),
    match: stored.match_id ? await readMatch(db, stored.match_id) : null,
  };
}

/** The tables at which a player sits, latest first, or the one with this code. */
export async function readSummaries(
  db: Database,
  filter: { playerId: string } | { code: string },
): Promise<TableSummary[]> {
  const tables = await db
    .selectFrom('tables')
    .leftJoin('results', 'results.match_id', 'tables.match_id')
    .leftJoin('matches', 'matches.id', 'tables.match_id')
    .selectAll('tables')
    .select(['results.ending', 'matches.players'])
    .where(({ eb, selectFrom }) =>
      'code' in filter
        ? eb('tables.code', '=', filter.code)
        : eb(
            'tables.code',
            'in',
            selectFrom('seats').select('seats.code').where('player_id', '=', filter.playerId),
          ),
    )
    .orderBy('tables.written_at', 'desc')
    .execute();
  return tables.map((stored) => {
    const row = rowOf(stored);
    let phase: Phase = 'waiting';
    if (stored.players)
      phase = stored.ending ? phaseAfter(row, JSON.parse(stored.players)) : 'playing';
    return { ...row, phase };
  });
}

export async function readCodesIdleSince(db: Database, date: number): Promise<string[]> {
  const tables = await db
    .selectFrom('tables')
    .select('code')
    .where('written_at', '<=', date)
    .execute();
  return tables.map(({ code }) => code);
}

export async function readUnowned(db: Database, codes: string[], own: string): Promise<string[]> {
  const tables = await db
    .selectFrom('tables')
    .select('code')
    .where('code', 'in', codes)
    .where('owner', '!=', own)
    .where('owner', 'not in', db.selectFrom('leases').select('leases.owner'))
    .execute();
  return tables.map(({ code }) => code);
}
