import type { InventoryStore } from '../storage/InventoryStore.ts';
import type { StandingStore } from '../storage/StandingStore.ts';
import type { Storage } from '../storage/Storage.ts';

/** The storage that a table needs. It takes and returns plain data, so it need not be a database. */
export interface TableStore
  extends Pick<Storage, 'write' | 'reload' | 'checkWritable' | 'outages'> {
  standings: Pick<StandingStore, 'ratingsOf' | 'ratedMeetings' | 'countedWinsOver'>;
  inventories: Pick<InventoryStore, 'read'>;
}
