import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { RATES } from '../common/limits.ts';
import { Refusal } from '../common/refusals.ts';

type Rate = keyof typeof RATES;

export class TooFast extends Refusal {
  constructor(readonly retryAfterMs: number) {
    super('rate_limited');
  }
}

export class RateLimits {
  private readonly limiters = new Map<string, RateLimiterMemory>();

  constructor(readonly isOn: boolean) {
    for (const [rate, { points, seconds }] of isOn ? Object.entries(RATES) : []) {
      this.limiters.set(rate, new RateLimiterMemory({ points, duration: seconds }));
    }
  }

  /** Counts one use by `who`, and throws `TooFast` past the limit. */
  async spend(rate: Rate, who: string): Promise<void> {
    try {
      await this.limiters.get(rate)?.consume(who);
    } catch (refusal) {
      throw new TooFast((refusal as RateLimiterRes).msBeforeNext);
    }
  }
}
