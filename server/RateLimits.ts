import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { RATES } from '../common/limits.ts';
import { Refusal, type RefusalCode } from '../common/refusals.ts';

type Rate = keyof typeof RATES;

export class TooFast extends Refusal {
  constructor(
    readonly retryAfterMs: number,
    code: RefusalCode,
  ) {
    super(code);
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
  async spend(rate: Rate, who: string, code: RefusalCode = 'rate_limited'): Promise<void> {
    try {
      await this.limiters.get(rate)?.consume(who);
    } catch (refusal) {
      throw new TooFast((refusal as RateLimiterRes).msBeforeNext, code);
    }
  }

  /** Takes back one use. */
  async refund(rate: Rate, who: string): Promise<void> {
    await this.limiters.get(rate)?.reward(who);
  }
}
