import { RATES } from '../../common/limits.ts';
import { type RateAtTable, TooFast } from '../base/RateLimits.ts';

interface Window {
  endsAt: number;
  used: number;
}

/**
 * The rates that apply within one table. Every move is counted, so this keeps no timer and makes no
 * promise. Uses are counted by player, not by connection, so that rejoining does not reset them.
 */
export class TableRates {
  private readonly windows = new Map<string, Partial<Record<RateAtTable, Window>>>();

  constructor(private readonly isOn: boolean) {}

  /** Throws `TooFast` past the limit. */
  spend(rate: RateAtTable, who: string): void {
    if (!this.isOn) return;
    const now = Date.now();
    const { points, seconds } = RATES[rate];
    let own = this.windows.get(who);
    if (!own) {
      own = {};
      this.forgetLapsed(now);
      this.windows.set(who, own);
    }
    let window = own[rate];
    if (!window || window.endsAt <= now) {
      window = { endsAt: now + 1000 * seconds, used: 0 };
      own[rate] = window;
    }
    if (++window.used > points) throw new TooFast(window.endsAt - now, 'rate_limited');
  }

  private forgetLapsed(now: number): void {
    for (const [who, own] of this.windows)
      if (Object.values(own).every(({ endsAt }) => endsAt <= now)) this.windows.delete(who);
  }
}
