// Writing what has happened at tables, for many tables in one transaction.
import type { Insertable } from 'kysely';
import type { MatchEnd, MatchStart } from '../../common/record/record.ts';
import type { Played } from '../../common/rules.ts';
import type { Rating } from '../standings/glicko.ts';
import { remotePlayersOf, type TableRow } from '../table/row.ts';
import { appendMoves } from './moves.ts';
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
  /** The same players are seated as before. */
  | { type: 'row'; code: string; row: TableRow }
  | { type: 'start'; code: string; row: TableRow; match: MatchStart; ratings: Rating[] | null }
  | {
      type: 'move';
      code: string;
      matchId: string;
      step: number;
      move: Played;
      end: Ending | null;
    }
  /** A whole match, from its start to its end. */
  | {
      type: 'match';
      code: string;
      row: TableRow;
      match: MatchStart;
      ratings: Rating[] | null;
      moves: Played[];
      end: Ending;
    }
  | { type: 'close'; code: string };

export interface Writer {
  owner: string;
  date: number;
  /** False on SQLite, whose folder is locked against other servers. */
  isShared: boolean;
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

/** Locks the rows, so that no other server can claim one until the commit. */
async function stillOwned(db: Database, codes: string[], owner: string): Promise<Set<string>> {
  const rows = await db
    .selectFrom('tables')
    .select('code')
    .where('code', 'in', codes)
    .where('owner', '=', owner)
    .forUpdate()
    .execute();
  return new Set(rows.map(({ code }) => code));
}

async function writeToTable(db: Database, change: Change, { date }: Writer): Promise<void> {
  const { code } = change;
  const update = db.updateTable('tables').set({ written_at: date }).where('code', '=', code);
  if (change.type === 'seats' || change.type === 'row') {
    await update.set(seatingColumns(change.row)).execute();
    if (change.type === 'seats') await indexSeats(db, code, change.row);
  } else if (change.type === 'start' || change.type === 'match') {
    await update.set({ ...seatingColumns(change.row), match_id: change.match.id }).execute();
    await db.insertInto('matches').values(matchColumns(change.match, change.ratings)).execute();
    if (change.type === 'match') await writeCourse(db, change.match.id, change.moves, change.end);
  } else if (change.type === 'close') {
    await db.deleteFrom('tables').where('code', '=', code).execute();
    await indexSeats(db, code, null);
  }
}

async function writeEnding(db: Database, matchId: string, end: Ending): Promise<void> {
  const { winners, ending } = end.result;
  await db
    .insertInto('results')
    .values({ match_id: matchId, winners: JSON.stringify(winners), ending, ended_at: end.endedAt })
    .execute();
  await writeParts(db, matchId, end.endedAt, end.parts);
}

async function writeCourse(
  db: Database,
  matchId: string,
  moves: Played[],
  end: Ending,
): Promise<void> {
  // The opening is step 1.
  await appendMoves(
    db,
    moves.map((move, index) => ({ matchId, step: index + 2, move })),
  );
  await writeEnding(db, matchId, end);
}

async function writeAll(db: Database, changes: Change[], writer: Writer): Promise<Set<Change>> {
  const codes = changes.map(({ code }) => code);
  const owned = writer.isShared ? await stillOwned(db, codes, writer.owner) : new Set(codes);
  const written = new Set<Change>();
  for (const change of changes) {
    if (change.type === 'open') {
      if (await open(db, change.row, writer)) written.add(change);
    } else if (owned.has(change.code)) {
      if (change.type !== 'move') await writeToTable(db, change, writer);
      written.add(change);
    }
  }
  const moves = [...written].filter((change) => change.type === 'move');
  await appendMoves(db, moves);
  for (const { matchId, end } of moves) {
    if (end) await writeEnding(db, matchId, end);
  }
  return written;
}

/** Returns the changes that were written: those to tables which this writer owns, or has just opened. */
export async function writeChanges(
  db: Database,
  changes: Change[],
  writer: Writer,
): Promise<Set<Change>> {
  const plainMoves = changes.filter((change) => change.type === 'move').filter(({ end }) => !end);
  if (writer.isShared || plainMoves.length < changes.length)
    return db.transaction().execute((within) => writeAll(within, changes, writer));
  // Most commits: one statement, which needs no transaction around it.
  await appendMoves(db, plainMoves);
  return new Set(changes);
}
