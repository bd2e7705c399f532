import type { Kysely } from 'kysely';
import { key, required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('parties')
    .addColumn('code', 'text', key)
    .addColumn('revision', 'integer', required)
    .addColumn('party', 'text', required)
    .addColumn('opened_at', 'bigint', required)
    .execute();
  await schema
    .createTable('party_members')
    .addColumn('player_id', 'text', required)
    .addColumn('party_code', 'text', required)
    .addPrimaryKeyConstraint('party_members_key', ['player_id', 'party_code'])
    .execute();
  await schema
    .createTable('party_tables')
    .addColumn('party_code', 'text', required)
    .addColumn('round', 'integer', required)
    .addColumn('code', 'text', required)
    .addColumn('player_ids', 'text', required)
    .addColumn('seated_ids', 'text', required)
    .addColumn('result', 'text')
    .addPrimaryKeyConstraint('party_tables_key', ['party_code', 'round', 'code'])
    .execute();
  await schema
    .createTable('party_chat')
    .addColumn('party_code', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('player_id', 'text', required)
    .addColumn('text', 'text', required)
    .addPrimaryKeyConstraint('party_chat_key', ['party_code', 'id'])
    .execute();
  await schema.createIndex('party_chat_by_player').on('party_chat').column('player_id').execute();
}
