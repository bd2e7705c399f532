// What a party's table writes about itself, in the commit of the change that it tells of.
import type { TableResult } from '../../common/party/standings.ts';
import type { Database } from './schema.ts';

/** Who is left after a no-show, or how the table has ended. A null result is a table without a finished match. */
export type PartyTableUpdate = { seatedIds: string[] } | { result: TableResult | null };

/** `code` is the party's. */
export type PartyTableChange = PartyTableUpdate & { code: string; round: number };

/** The first result stands, so closing a table after its match changes nothing. */
export async function updatePartyTable(
  db: Database,
  tableCode: string,
  change: PartyTableChange,
): Promise<void> {
  await db
    .updateTable('party_tables')
    .set(
      'result' in change
        ? { result: JSON.stringify(change.result) }
        : { seated_ids: JSON.stringify(change.seatedIds) },
    )
    .where('party_code', '=', change.code)
    .where('round', '=', change.round)
    .where('code', '=', tableCode)
    .where('result', 'is', null)
    .execute();
}
