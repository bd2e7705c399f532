import type { Kysely } from 'kysely';
import { required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('daily_answers')
    .addColumn('player_id', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('date', 'text', required)
    .addColumn('action', 'text', required)
    .addColumn('correct', 'integer', required)
    .addColumn('on_time', 'integer', required)
    .addPrimaryKeyConstraint('daily_answers_key', ['player_id', 'game', 'date'])
    .execute();
  await schema
    .createTable('endless_runs')
    .addColumn('player_id', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('answered', 'integer', required)
    .addColumn('run', 'text', required)
    .addPrimaryKeyConstraint('endless_runs_key', ['player_id', 'game'])
    .execute();
  await schema
    .createTable('ladders')
    .addColumn('player_id', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('beaten', 'integer', required)
    .addPrimaryKeyConstraint('ladders_key', ['player_id', 'game'])
    .execute();
  await schema.alterTable('outcomes').addColumn('at_stake', 'double precision').execute();
  await schema.alterTable('outcomes').addColumn('lost', 'double precision').execute();
}
