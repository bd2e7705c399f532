import type { Kysely } from 'kysely';
import { required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('outcomes').addColumn('place', 'integer').execute();
  await schema
    .alterTable('outcomes')
    .addColumn('counted_win', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema
    .createTable('win_counts')
    .addColumn('player_id', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('wins', 'integer', required)
    .addColumn('won_at', 'bigint', required)
    .addPrimaryKeyConstraint('win_counts_key', ['player_id', 'game'])
    .execute();
  // Many players have equal counts, so the index holds the tie-breakers too.
  await schema
    .createIndex('win_counts_by_rank')
    .on('win_counts')
    .columns(['game', 'wins desc', 'won_at', 'player_id'])
    .execute();
}
