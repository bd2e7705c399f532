import { RATES, SIZES } from '../../common/limits.ts';
import { Refusal } from '../../common/refusals.ts';
import { type RateAtTable, TooFast } from '../base/RateLimits.ts';

interface Usage {
  unanswered: number;
  windows: Partial<Record<RateAtTable, { endsAt: number; used: number }>>;
}

/**
 * The rates that apply within one table. Every move is counted, so this keeps no timer and makes no
 * promise. Uses are counted by player, not by connection, so that rejoining does not reset them.
 */
export class TableRates {
  private readonly usages = new Map<string, Usage>();

  constructor(private readonly isOn: boolean) {}

  /** A crowded table can answer more slowly than the rate allows. `endRequest` follows, even if this throws. */
  beginRequest(playerId: string): void {
    if (!this.isOn) return;
    if (++this.usageOf(playerId).unanswered > SIZES.unansweredPerPerson)
      throw new Refusal('rate_limited');
    this.spend('messages', playerId);
  }

  endRequest(playerId: string): void {
    if (this.isOn) this.usageOf(playerId).unanswered -= 1;
  }

  /** Throws `TooFast` past the limit. */
  spend(rate: RateAtTable, who: string): void {
    if (!this.isOn) return;
    const now = Date.now();
    const { points, seconds } = RATES[rate];
    const { windows } = this.usageOf(who);
    let window = windows[rate];
    if (!window || window.endsAt <= now) {
      window = { endsAt: now + 1000 * seconds, used: 0 };
      windows[rate] = window;
    }
    if (++window.used > points) throw new TooFast(window.endsAt - now, 'rate_limited');
  }

  private usageOf(who: string): Usage {
    let usage = this.usages.get(who);
    if (!usage) {
      this.forgetLapsed();
      usage = { unanswered: 0, windows: {} };
      this.usages.set(who, usage);
    }
    return usage;
  }

  private forgetLapsed(): void {
    const now = Date.now();
    for (const [who, { unanswered, windows }] of this.usages)
      if (unanswered === 0 && Object.values(windows).every(({ endsAt }) => endsAt <= now))
        this.usages.delete(who);
  }
}
