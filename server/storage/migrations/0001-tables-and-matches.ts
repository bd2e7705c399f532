import { type Kysely, SqliteAdapter, sql } from 'kysely';
import { key, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  const isSqlite = db.getExecutor().adapter instanceof SqliteAdapter;
  await schema
    .createTable('settings')
    .addColumn('name', 'text', key)
    .addColumn('value', 'text', required)
    .execute();
  await schema
    .createTable('tables')
    .addColumn('code', 'text', key)
    .addColumn('game', 'text', required)
    .addColumn('visibility', 'text', required)
    .addColumn('host_id', 'text', required)
    .addColumn('seats', 'text', required)
    .addColumn('next_seed', 'text', required)
    .addColumn('match_id', 'text')
    .addColumn('owner', 'text', required)
    .addColumn('written_at', 'bigint', required)
    .execute();
  await schema
    .createTable('seats')
    .addColumn('code', 'text', required)
    .addColumn('player_id', 'text', required)
    .addPrimaryKeyConstraint('seats_key', ['code', 'player_id'])
    .execute();
  await schema.createIndex('seats_by_player').on('seats').column('player_id').execute();
  await schema
    .createTable('matches')
    .addColumn('id', 'text', key)
    .addColumn('game', 'text', required)
    .addColumn('rules_version', 'integer', required)
    .addColumn('players', 'text', required)
    .addColumn('setup', 'text', required)
    .addColumn('seed', 'text', required)
    .addColumn('nonces', 'text', required)
    .addColumn('started_at', 'bigint', required)
    .execute();
  await schema
    .createTable('moves')
    .addColumn('match_id', 'text', required)
    .addColumn('step', 'integer', required)
    .addColumn('move', 'text', required)
    .addPrimaryKeyConstraint('moves_key', ['match_id', 'step'])
    // Without a rowid, SQLite writes one B-tree for each move instead of two.
    .$call((table) => (isSqlite ? table.modifyEnd(sql`without rowid`) : table))
    .execute();
  await schema
    .createTable('results')
    .addColumn('match_id', 'text', key)
    .addColumn('winners', 'text', required)
    .addColumn('ending', 'text', required)
    .addColumn('ended_at', 'bigint', required)
    .execute();
}
