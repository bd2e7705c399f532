import { sameJson } from '../../common/record/sameJson.ts';
import type { Database } from './schema.ts';

export interface Owner {
  playerId: string;
  game: string;
}

/** Remembers a request that was carried out, so that a retry changes nothing. */
export interface Receipt {
  requestId: string;
  /** Distinguishes a retry from a different request with the same id. */
  fingerprint: string;
  gained?: object;
}

interface Columns {
  holdings: string;
  receipts: string;
}

export interface StoredInventory {
  holdings: object;
  receipts: Receipt[];
  /** The stored text that this inventory was read from, if it has been stored. */
  columns?: Columns;
}

/** A player's inventory before and after a match has paid them. */
export interface Reward extends Owner {
  before: object;
  after: object;
}

function columnsOf({ holdings, receipts }: StoredInventory): Columns {
  return { holdings: JSON.stringify(holdings), receipts: JSON.stringify(receipts) };
}

/** Runs in the transaction that stores a match's result. Pays all or, if one is out of date, none. */
export async function payRewards(db: Database, rewards: Reward[]): Promise<boolean> {
  for (const { playerId, game, before } of rewards) {
    const expected = columnsOf({ holdings: before, receipts: [] });
    // An update that changes nothing locks the row until the commit, on both databases.
    const { holdings } = await db
      .insertInto('holdings')
      .values({ player_id: playerId, game, ...expected })
      .onConflict((conflict) => conflict.columns(['player_id', 'game']).doUpdateSet({ game }))
      .returning('holdings')
      .executeTakeFirstOrThrow();
    if (!sameJson(JSON.parse(holdings), before)) return false;
  }
  for (const { playerId, game, after } of rewards) {
    await db
      .updateTable('holdings')
      .set({ holdings: JSON.stringify(after) })
      .where('player_id', '=', playerId)
      .where('game', '=', game)
      .execute();
  }
  return true;
}

/** Stores what players own in each game. Writes are compare-and-swap, so only one of two racing wins. */
export class InventoryStore {
  constructor(private readonly db: Database) {}

  /** Null for a player who has never owned anything in this game. */
  async read({ playerId, game }: Owner): Promise<StoredInventory | null> {
    const row = await this.db
      .selectFrom('holdings')
      .select(['holdings', 'receipts'])
      .where('player_id', '=', playerId)
      .where('game', '=', game)
      .executeTakeFirst();
    if (!row) return null;
    return { holdings: JSON.parse(row.holdings), receipts: JSON.parse(row.receipts), columns: row };
  }

  /** Resolves with false, and writes nothing, if the inventory is no longer `before`. */
  async replace(
    { playerId, game }: Owner,
    before: StoredInventory,
    after: StoredInventory,
  ): Promise<boolean> {
    const expected = before.columns ?? columnsOf(before);
    const { numInsertedOrUpdatedRows } = await this.db
      .insertInto('holdings')
      .values({ player_id: playerId, game, ...columnsOf(after) })
      .onConflict((conflict) =>
        conflict
          .columns(['player_id', 'game'])
          .doUpdateSet(columnsOf(after))
          .where('holdings.holdings', '=', expected.holdings)
          .where('holdings.receipts', '=', expected.receipts),
      )
      .executeTakeFirstOrThrow();
    return Boolean(numInsertedOrUpdatedRows);
  }
}
