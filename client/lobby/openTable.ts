import type { Admission, TableRequest } from '../../common/wire.ts';
import { ensurePrepared } from '../inventory/ensurePrepared.ts';
import { tablePath } from '../paths.ts';
import { callAsPlayer } from '../session.ts';

/** Resolves with the new table's address. */
export async function openTable(request: TableRequest): Promise<string> {
  await ensurePrepared(request.game);
  const { code } = await callAsPlayer<Admission>('tables', { body: request });
  return tablePath(code);
}
