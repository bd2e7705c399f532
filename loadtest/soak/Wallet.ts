// A bot's own account of what it has earned and spent, held against its holdings on the server.
import { randomUUID } from 'node:crypto';
import { salePrice } from '../../common/games/arena/actions.ts';
import { GROWTH, ITEMS, type Item } from '../../common/games/arena/catalog.ts';
import { type Character, withXp } from '../../common/games/arena/character.ts';
import { JOBS, NATIONS, type Prize } from '../../common/games/arena/types.ts';
import { COLLECTION } from '../../common/games/defense/catalog.ts';
import { freshCollection } from '../../common/games/defense/collection.ts';
import type { Random } from '../../common/random.ts';
import type { MatchRecord } from '../../common/record/record.ts';
import { sameJson } from '../../common/record/sameJson.ts';
import type { Session } from '../../common/wire.ts';
import { Failure } from '../Failure.ts';
import type { Soak } from './Soak.ts';

const CHEAPEST = ITEMS.filter(({ job }) => !job).sort((a, b) => a.price - b.price)[0] as Item;

export class Wallet {
  private due = { gems: freshCollection().gems, gold: GROWTH.startGold as number, level: 1, xp: 0 };
  private hasItem = false;

  private constructor(
    private readonly soak: Soak,
    readonly session: Session,
  ) {}

  /** A new guest, with a character. */
  static async open(soak: Soak, random: Random): Promise<Wallet> {
    const wallet = new Wallet(soak, await soak.signIn('Player'));
    await wallet.act('arena/create', { job: random.pick(JOBS), nation: random.pick(NATIONS) });
    return wallet;
  }

  /** Adds what the last event of a verified record says that the match pays. */
  earn({ steps, players }: MatchRecord): void {
    const { due, soak } = this;
    const seat = players.findIndex(({ id }) => id === this.session.player.id);
    const end = steps.at(-1)?.events.at(-1) as { gems?: number; prizes?: Prize[] };
    const { gems = 0, prizes } = end;
    const { gold = 0, xp = 0 } = prizes?.[seat] ?? {};
    this.due = { gems: due.gems + gems, gold: due.gold + gold, ...withXp(due, xp) };
    if (gems > 0) soak.count('Payments of gems');
    if (gold + xp > 0) soak.count('Payments of gold and XP');
  }

  async spend(): Promise<void> {
    const { due } = this;
    if (due.gems >= COLLECTION.drawPrice) {
      await this.act('defense/draw', {});
      due.gems -= COLLECTION.drawPrice;
    }
    if (!this.hasItem && due.gold < CHEAPEST.price) return;
    await this.act(this.hasItem ? 'arena/sell' : 'arena/buy', { item: CHEAPEST.id });
    due.gold += this.hasItem ? salePrice(CHEAPEST) : -CHEAPEST.price;
    this.hasItem = !this.hasItem;
  }

  async check(): Promise<void> {
    const { gems } = await this.holdings<{ gems: number }>('defense');
    const { gold, level, xp } = (await this.holdings<{ character: Character }>('arena')).character;
    const held = { gems, gold, level, xp };
    if (!sameJson(held, this.due))
      throw new Failure(
        'wrong_payment',
        `Player ${this.session.player.id} holds ${JSON.stringify(held)}, but is due ${JSON.stringify(this.due)}.`,
      );
  }

  private async holdings<Holdings>(game: string): Promise<Holdings> {
    const route = `holdings/${game}`;
    return (await this.soak.call<{ holdings: Holdings }>(route, this.session)).holdings;
  }

  /** Sends the action twice, as a client does that has lost the answer. */
  private async act(action: string, input: object): Promise<void> {
    const { soak, session } = this;
    const body = { ...input, requestId: randomUUID() };
    await soak.call(`holdings/${action}`, session, body);
    soak.noteAnswer('action');
    await soak.call(`holdings/${action}`, session, body);
    soak.count('Inventory actions');
  }
}
