import { gameNamed } from '../../common/games/index.ts';
import type { Dealt } from '../../common/holdings.ts';
import { SIZES } from '../../common/limits.ts';
import { Refusal } from '../../common/refusals.ts';
import type { Attempt, Database } from './schema.ts';

interface Owner {
  playerId: string;
  game: string;
}

interface Receipt {
  requestId: string;
  /** Tells a retry from another request under the same id. */
  fingerprint: string;
  gained?: object;
}

interface Ledger {
  holdings: object;
  receipts: Receipt[];
}

const freshIn = (game: string): object => gameNamed(game).keeper?.fresh() ?? {};

/** The write that changes nothing locks the row until the commit, on both databases. */
async function lockLedger(db: Database, { playerId, game }: Owner): Promise<Ledger> {
  const { holdings, receipts } = await db
    .insertInto('holdings')
    .values({ player_id: playerId, game, holdings: JSON.stringify(freshIn(game)), receipts: '[]' })
    .onConflict((conflict) => conflict.columns(['player_id', 'game']).doUpdateSet({ game }))
    .returning(['holdings', 'receipts'])
    .executeTakeFirstOrThrow();
  return { holdings: JSON.parse(holdings), receipts: JSON.parse(receipts) };
}

async function writeLedger(
  db: Database,
  owner: Owner,
  { holdings, receipts }: Ledger,
): Promise<void> {
  await db
    .updateTable('holdings')
    .set({ holdings: JSON.stringify(holdings), receipts: JSON.stringify(receipts) })
    .where('player_id', '=', owner.playerId)
    .where('game', '=', owner.game)
    .execute();
}

/** Runs in the transaction that stores a match's result. */
export async function writeReward(
  db: Database,
  owner: Owner,
  reward: (holdings: object) => object,
): Promise<void> {
  const ledger = await lockLedger(db, owner);
  await writeLedger(db, owner, { ...ledger, holdings: reward(ledger.holdings) });
}

/** What players own in each game. Every change is one transaction on one locked row. */
export class HoldingStore {
  constructor(private readonly attempt: Attempt) {}

  async read({ playerId, game }: Owner): Promise<object> {
    const row = await this.attempt((db) =>
      db
        .selectFrom('holdings')
        .select('holdings')
        .where('player_id', '=', playerId)
        .where('game', '=', game)
        .executeTakeFirst(),
    );
    return row ? JSON.parse(row.holdings) : freshIn(game);
  }

  /** A request that was carried out before gets its first answer, with the holdings as they are now. */
  async change(
    owner: Owner,
    request: Omit<Receipt, 'gained'>,
    deal: (holdings: object) => Dealt,
  ): Promise<Dealt> {
    async function carryOut(db: Database): Promise<Dealt> {
      const { holdings, receipts } = await lockLedger(db, owner);
      const earlier = receipts.find(({ requestId }) => requestId === request.requestId);
      if (earlier && earlier.fingerprint !== request.fingerprint)
        throw new Refusal('request_reused');
      if (earlier) return { holdings, gained: earlier.gained };
      const dealt = deal(holdings);
      const kept = [...receipts, { ...request, gained: dealt.gained }].slice(-SIZES.receipts);
      await writeLedger(db, owner, { holdings: dealt.holdings, receipts: kept });
      return dealt;
    }
    // A refusal is no failure of storage, so it passes `attempt` as a value.
    const answer = await this.attempt((db) =>
      db
        .transaction()
        .execute(carryOut)
        .catch((error) => (error instanceof Refusal ? error : Promise.reject(error))),
    );
    if (answer instanceof Refusal) throw answer;
    return answer;
  }
}
