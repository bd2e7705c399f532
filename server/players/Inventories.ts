import { createHash } from 'node:crypto';
import type { Action, ActionResult, InventoryRules } from '../../common/inventory.ts';
import { SIZES } from '../../common/limits.ts';
import { Random, streamKey } from '../../common/random.ts';
import { sameJson } from '../../common/record/sameJson.ts';
import { Refusal, withGameRefusals } from '../../common/refusals.ts';
import { KeyedQueue } from '../base/KeyedQueue.ts';
import type { InventoryStore, Owner, StoredInventory } from '../storage/InventoryStore.ts';

interface ActionRequest {
  requestId: string;
  name: string;
  input: object;
  /** The part of the inventory that the action relies on, as the caller last saw it. */
  seen: Record<string, unknown>;
}

function fingerprintOf({ name, input }: ActionRequest): string {
  return createHash('sha256')
    .update(JSON.stringify([name, input]))
    .digest('base64url')
    .slice(0, 16);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether holdings still have every field that `seen` names, at any depth. Lists are compared whole. */
function isAsSeen(holdings: unknown, seen: unknown): boolean {
  if (!isObject(holdings) || !isObject(seen)) return sameJson(holdings, seen);
  return Object.entries(seen).every(([field, value]) => isAsSeen(holdings[field], value));
}

/** Runs the actions that players take on what they own between matches. */
export class Inventories {
  /** Serialises each player's actions. Concurrent ones would conflict and force each other to retry. */
  private readonly byPlayer = new KeyedQueue();

  constructor(
    private readonly store: InventoryStore,
    private readonly newSeed: () => string,
  ) {}

  async read(owner: Owner, rules: InventoryRules): Promise<StoredInventory> {
    return (await this.store.read(owner)) ?? { holdings: rules.fresh(), receipts: [] };
  }

  /** Runs an action. A repeated request gets its first result again, with the current inventory. */
  act(owner: Owner, rules: InventoryRules, request: ActionRequest): Promise<ActionResult> {
    const { requestId, name, input, seen } = request;
    const fingerprint = fingerprintOf(request);
    const action = rules.actions[name] as Action;

    return this.byPlayer.run(owner.playerId, async () => {
      // A match's reward, or another server, may write between the read and the write.
      for (;;) {
        const before = await this.read(owner, rules);
        const { holdings, receipts } = before;
        const earlier = receipts.find((receipt) => receipt.requestId === requestId);
        if (earlier && earlier.fingerprint !== fingerprint) throw new Refusal('request_reused');
        if (earlier) return { holdings, gained: earlier.gained };
        if (!isAsSeen(holdings, seen)) throw new Refusal('stale_holdings');

        const random = new Random(streamKey(this.newSeed(), []));
        const done = withGameRefusals(owner.game, () => action.run(holdings, input, random));
        const kept = [...receipts, { requestId, fingerprint, gained: done.gained }];
        const after = { holdings: done.holdings, receipts: kept.slice(-SIZES.receipts) };
        if (await this.store.replace(owner, before, after)) return done;
      }
    });
  }
}
