import { CompiledQuery, SqliteAdapter } from 'kysely';
import type { Database } from './schema.ts';

interface StoredMove {
  matchId: string;
  step: number;
  move: object;
}

/** The most frequent statement is raw SQL, because the query builder would cost more than running it. */
export async function appendMoves(db: Database, moves: StoredMove[]): Promise<void> {
  if (moves.length === 0) return;
  const mark = db.getExecutor().adapter instanceof SqliteAdapter ? '?' : '$';
  const values: unknown[] = [];
  const place = (value: unknown): string => `${mark}${values.push(value)}`;
  const rows = moves.map(
    ({ matchId, step, move }) =>
      `(${place(matchId)}, ${place(step)}, ${place(JSON.stringify(move))})`,
  );
  const text = `insert into moves (match_id, step, move) values ${rows.join(', ')}`;
  await db.executeQuery(CompiledQuery.raw(text, values));
}
