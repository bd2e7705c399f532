import type { Kysely } from 'kysely';
import { required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('holdings')
    .addColumn('player_id', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('holdings', 'text', required)
    .addColumn('receipts', 'text', required)
    .addPrimaryKeyConstraint('holdings_key', ['player_id', 'game'])
    .execute();
  await schema.alterTable('outcomes').addColumn('score', 'integer').execute();
  await schema
    .createTable('best_scores')
    .addColumn('player_id', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('score', 'integer', required)
    .addColumn('match_id', 'text', required)
    .addColumn('ended_at', 'bigint', required)
    .addPrimaryKeyConstraint('best_scores_key', ['player_id', 'game'])
    .execute();
  await schema
    .createIndex('best_scores_by_rank')
    .on('best_scores')
    .columns(['game', 'score'])
    .execute();
}
