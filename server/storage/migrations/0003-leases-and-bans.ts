import type { Kysely } from 'kysely';
import { key, required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('leases')
    .addColumn('owner', 'text', key)
    .addColumn('renewed_at', 'bigint', required)
    .execute();
  await schema
    .createTable('bans')
    .addColumn('player_id', 'text', key)
    .addColumn('banned_at', 'bigint', required)
    .execute();
}
