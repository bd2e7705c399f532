import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('matches')
    .addColumn('options', 'text', (column) => column.notNull().defaultTo('{}'))
    .execute();
}
