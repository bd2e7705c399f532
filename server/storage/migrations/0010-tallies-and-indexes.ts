import { type Kysely, sql } from 'kysely';
import { key, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema
    .createTable('tallies')
    .addColumn('player_id', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('outcome', 'text', required)
    .addColumn('public', 'integer', required)
    .addColumn('matches', 'integer', required)
    .addPrimaryKeyConstraint('tallies_key', ['player_id', 'game', 'outcome', 'public'])
    .execute();
  await sql`insert into tallies (player_id, game, outcome, public, matches)
    select player_id, game, outcome, public, count(*) from outcomes
    group by player_id, game, outcome, public`.execute(db);
  await schema.createTable('erasures').addColumn('player_id', 'text', key).execute();

  await schema.dropIndex('players_by_seen').execute();
  await schema.createIndex('players_by_seen').on('players').columns(['seen_at', 'id']).execute();
  await schema.dropIndex('outcomes_by_player').execute();
  await schema
    .createIndex('outcomes_by_player')
    .on('outcomes')
    .columns(['player_id', 'ended_at desc', 'match_id', 'public'])
    .execute();
  await schema
    .createIndex('rated_outcomes_by_player')
    .on('outcomes')
    .columns(['player_id', 'game', 'ended_at'])
    .where(sql.ref('rating_after'), 'is not', null)
    .execute();
  await schema
    .createIndex('counted_wins_by_player')
    .on('outcomes')
    .columns(['player_id', 'game', 'ended_at'])
    .where(sql.ref('counted_win'), '=', 1)
    .execute();
}
