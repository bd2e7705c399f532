// A released migration never changes: a change to the schema is a new entry at the end.
import { type ColumnDefinitionBuilder, type Kysely, type Migration, Migrator } from 'kysely';
import { StartError } from '../StartError.ts';
import type { Database } from './schema.ts';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().primaryKey();

async function createTablesAndMatches({ schema }: Kysely<unknown>): Promise<void> {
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
    .execute();
  await schema
    .createTable('results')
    .addColumn('match_id', 'text', key)
    .addColumn('winners', 'text', required)
    .addColumn('ending', 'text', required)
    .addColumn('ended_at', 'bigint', required)
    .execute();
}

const MIGRATIONS: Record<string, Migration> = {
  '0001-tables-and-matches': { up: createTablesAndMatches },
};

export async function migrate(db: Database): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;
  const unknown = String(error).match(/previously executed migration (.+) is missing/)?.[1];
  if (!unknown) throw error;
  throw new StartError(
    `the database was written by a newer version of Chambers (migration ${unknown}). Upgrade, or use other data.`,
  );
}
