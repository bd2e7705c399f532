// Writing what has happened at tables, for many tables in one transaction.
import type { Insertable } from 'kysely';
import type { MatchEnd, MatchStart } from '../../common/record/record.ts';
import type { GameTypes, Move } from '../../common/rules.ts';
import type { Rating } from '../standings/glicko.ts';
import { remotePlayersOf, type TableRow } from '../table/row.ts';
import { type Part, writeParts } from './parts.ts';
import type { Database, Schema } from './schema.ts';

/** A match's result, with what it means for each player but the house. */
export interface Ending extends MatchEnd {
  parts: Part[];
}

/** One thing that happened at a table. All of it is stored, or none. */
export type Change =
  | { type: 'open'; code: string; row: TableRow }
  | { type: 'seats'; code: string; row: TableRow }
  | { type: 'start'; code: string; row: TableRow; match: MatchStart; ratings: Rating[] | null }
  | {
      type: 'move';
      code: string;
      matchId: string;
      step: number;
      move: Move<GameTypes>;
      end: Ending | null;
    }
  | { type: 'close'; code: string };

export interface Writer {
  owner: string;
  date: number;
}

type Columns<Name extends keyof Schema> = Insertable<Schema[Name]>;

function seatingColumns(
  row: TableRow,
): Pick<Columns<'tables'>, 'host_id' | 'seats' | 'next_seed' | 'terms'> {
  return {
    host_id: row.hostId,
    seats: JSON.stringify(row.seats),
    next_seed: row.nextSeed,
    terms: JSON.stringify(row.terms),
  };
}

function matchColumns(match: MatchStart, ratings: Rating[] | null): Columns<'matches'> {
  return {
    id: match.id,
    game: match.game,
    rules_version: match.rulesVersion,
    players: JSON.stringify(match.players),
    setup: JSON.stringify(match.setup),
    seed: match.seed,
    nonces: JSON.stringify(match.nonces),
    started_at: match.startedAt,
    ratings: ratings && JSON.stringify(ratings),
  };
}

async function indexSeats(db: Database, code: string, row: TableRow | null): Promise<void> {
  await db.deleteFrom('seats').where('code', '=', code).execute();
  const seats = (row ? remotePlayersOf(row) : []).map(({ id }) => ({ code, player_id: id }));
  if (seats.length > 0) await db.insertInto('seats').values(seats).execute();
}

/** False if the code is taken. */
async function open(db: Database, row: TableRow, { owner, date }: Writer): Promise<boolean> {
  const { code, game, visibility } = row;
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('tables')
    .values({ code, game, visibility, ...seatingColumns(row), owner, written_at: date })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (!numInsertedOrUpdatedRows) return false;
  await indexSeats(db, code, row);
  return true;
}

/** The update also locks the rows, so that no other server can claim one until the commit. */
async function stillOwned(
  db: Database,
  codes: string[],
  { owner, date }: Writer,
): Promise<Set<string>> {
  const rows = await db
    .updateTable('tables')
    .set({ written_at: date })
    .where('code', 'in', codes)
    .where('owner', '=', owner)
    .returning('code')
    .execute();
  return new Set(rows.map(({ code }) => code));
}

async function writeToTable(db: Database, change: Change): Promise<void> {
  const { code } = change;
  const update = db.updateTable('tables').where('code', '=', code);
  if (change.type === 'seats') {
    await update.set(seatingColumns(change.row)).execute();
    await indexSeats(db, code, change.row);
  } else if (change.type === 'start') {
    await update.set({ ...seatingColumns(change.row), match_id: change.match.id }).execute();
    await db.insertInto('matches').values(matchColumns(change.match, change.ratings)).execute();
  } else if (change.type === 'close') {
    await db.deleteFrom('tables').where('code', '=', code).execute();
    await indexSeats(db, code, null);
  }
}

async function appendMoves(
  db: Database,
  changes: Extract<Change, { type: 'move' }>[],
): Promise<void> {
  const moves = changes.map(({ matchId, step, move }) => ({
    match_id: matchId,
    step,
    move: JSON.stringify(move),
  }));
  const results = changes.flatMap(({ matchId, end }): Columns<'results'>[] => {
    if (!end) return [];
    const { winners, ending } = end.result;
    return [{ match_id: matchId, winners: JSON.stringify(winners), ending, ended_at: end.endedAt }];
  });
  if (moves.length > 0) await db.insertInto('moves').values(moves).execute();
  if (results.length > 0) await db.insertInto('results').values(results).execute();
  for (const { matchId, end } of changes) {
    if (end) await writeParts(db, matchId, end.endedAt, end.parts);
  }
}

/** Returns the changes that were written: those to tables which this writer owns, or has just opened. */
export async function writeChanges(
  db: Database,
  changes: Change[],
  writer: Writer,
): Promise<Set<Change>> {
  const owned = await stillOwned(
    db,
    changes.map(({ code }) => code),
    writer,
  );
  const written = new Set<Change>();
  for (const change of changes) {
    if (change.type === 'open') {
      if (await open(db, change.row, writer)) written.add(change);
    } else if (owned.has(change.code)) {
      if (change.type !== 'move') await writeToTable(db, change);
      written.add(change);
    }
  }
  await appendMoves(
    db,
    [...written].filter((change) => change.type === 'move'),
  );
  return written;
}
