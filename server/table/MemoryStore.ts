import type { Change, WriteOutcome } from '../storage/changes.ts';
import type { TableStore } from './TableStore.ts';

/** A store for a table without a database. It keeps the changes in a list, and knows no player. */
export class MemoryStore implements TableStore {
  readonly changes: Change[] = [];
  readonly outages = 0;
  readonly standings: TableStore['standings'] = {
    ratingsOf: async (ids) => ids.map(() => null),
    ratedMeetings: async () => 0,
    countedWinsOver: async () => new Map(),
  };
  readonly inventories: TableStore['inventories'] = { read: async () => null };

  async write(change: Change): Promise<WriteOutcome> {
    this.changes.push(change);
    return 'written';
  }

  async reload(): Promise<null> {
    return null;
  }

  async checkWritable(): Promise<void> {}
}
