import type { Kysely } from 'kysely';
import { key, required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const ordinaryTerms = '{"quick":false,"clockFactor":1,"removedIds":[]}';
  await schema
    .alterTable('tables')
    .addColumn('terms', 'text', (column) => column.notNull().defaultTo(ordinaryTerms))
    .execute();
  await schema.alterTable('matches').addColumn('ratings', 'text').execute();
  await schema
    .createTable('players')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', required)
    .addColumn('avatar', 'text', required)
    .addColumn('bot', 'integer', required)
    .addColumn('seen_at', 'bigint', required)
    .execute();
  await schema.createIndex('players_by_seen').on('players').column('seen_at').execute();
  await schema
    .createTable('accounts')
    .addColumn('player_id', 'text', key)
    .addColumn('login_key', 'text', (column) => column.notNull().unique())
    .addColumn('look_key', 'text', (column) => column.notNull().unique())
    .addColumn('password_hash', 'text', required)
    .execute();
  await schema
    .createTable('logins')
    .addColumn('id', 'text', key)
    .addColumn('player_id', 'text', required)
    .addColumn('expires_at', 'bigint', required)
    .execute();
  await schema.createIndex('logins_by_player').on('logins').column('player_id').execute();
  await schema.createIndex('logins_by_expiry').on('logins').column('expires_at').execute();
  await schema
    .createTable('ratings')
    .addColumn('player_id', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('rating', 'double precision', required)
    .addColumn('deviation', 'double precision', required)
    .addColumn('volatility', 'double precision', required)
    .addColumn('matches', 'integer', required)
    .addColumn('rated_at', 'bigint', required)
    .addPrimaryKeyConstraint('ratings_key', ['player_id', 'game'])
    .execute();
  await schema.createIndex('ratings_by_rank').on('ratings').columns(['game', 'rating']).execute();
  await schema
    .createTable('outcomes')
    .addColumn('match_id', 'text', required)
    .addColumn('player_id', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('outcome', 'text', required)
    .addColumn('public', 'integer', required)
    .addColumn('rating_before', 'integer')
    .addColumn('rating_after', 'integer')
    .addColumn('ended_at', 'bigint', required)
    .addPrimaryKeyConstraint('outcomes_key', ['match_id', 'player_id'])
    .execute();
  await schema
    .createIndex('outcomes_by_player')
    .on('outcomes')
    .columns(['player_id', 'ended_at'])
    .execute();
}
