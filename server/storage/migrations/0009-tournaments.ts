import type { Kysely } from 'kysely';
import { required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('party_tables').addColumn('series', 'text').execute();
  await schema
    .createTable('party_matches')
    .addColumn('party_code', 'text', required)
    .addColumn('round', 'integer', required)
    .addColumn('match_id', 'text', required)
    .addColumn('result', 'text', required)
    .addColumn('reviewed', 'integer', required)
    .addPrimaryKeyConstraint('party_matches_key', ['party_code', 'round', 'match_id'])
    .execute();
  await schema
    .createIndex('party_matches_by_review')
    .on('party_matches')
    .columns(['party_code', 'reviewed'])
    .execute();
  await schema
    .createTable('party_skills')
    .addColumn('party_code', 'text', required)
    .addColumn('player_id', 'text', required)
    .addColumn('luck', 'double precision', required)
    .addColumn('at_stake', 'double precision', required)
    .addColumn('lost', 'double precision', required)
    .addPrimaryKeyConstraint('party_skills_key', ['party_code', 'player_id'])
    .execute();
  await schema
    .createIndex('party_skills_by_player')
    .on('party_skills')
    .column('player_id')
    .execute();
}
