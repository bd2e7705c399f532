import { createHash } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../../common/random.ts';
import type { Reason } from '../../common/refusals.ts';
import type { Session } from '../../common/wire.ts';
import { Failure, problemOf } from '../Failure.ts';
import type { KilledServer } from './KilledServer.ts';

export const RETRY_MS = 200;
/** Long enough for a busy machine. */
const ANSWER_MS = 60_000;
const KEPT_CHECKS = 60;

/** What the bots have just been told is stored. A kill at that moment is the likeliest to lose it. */
export const ANSWERS = ['move', 'result', 'action'] as const;
export type Answer = (typeof ANSWERS)[number];

/** What the bots of one run share: the server's routes, the counts and the violations. */
export class Soak {
  /** Once this is set, bots give up their matches and start no more. */
  isEnding = false;
  /** The size of the records and reviews that the bots have asked for. */
  recordBytes = 0;
  readonly counts = new Map<string, number>();
  readonly violations: string[] = [];
  private readonly answers = new EventEmitter();
  private latestChecks: (() => Promise<void>)[] = [];

  constructor(
    readonly server: KilledServer,
    private readonly seed: string,
  ) {}

  /** Each part of the run draws from a stream of its own, so that timing does not reorder its draws. */
  randomFor(part: string): Random {
    return new Random(createHash('sha256').update(`${this.seed} ${part}`).digest());
  }

  count(what: string, amount = 1): void {
    this.counts.set(what, (this.counts.get(what) ?? 0) + amount);
  }

  readonly report = (error: unknown): void => {
    const { kind, message } = problemOf(error);
    this.violations.push(`${kind}: ${message}`);
    console.log(`VIOLATION ${kind}: ${message}`);
  };

  noteAnswer(answer: Answer): void {
    this.answers.emit(answer);
  }

  nextAnswer(answer: Answer, withinMs: number): Promise<unknown> {
    return once(this.answers, answer, { signal: AbortSignal.timeout(withinMs) }).catch(() => {});
  }

  /** Checks something that must never change: now, and again after the next kill if that comes soon. */
  async checkLasting(check: () => Promise<void>): Promise<void> {
    await check();
    this.latestChecks = [...this.latestChecks, check].slice(-KEPT_CHECKS);
  }

  async checkAgain(): Promise<void> {
    for (const check of this.latestChecks.splice(0)) {
      await check().catch(this.report);
      this.count('Checks repeated after a kill');
    }
  }

  signIn(name: string): Promise<Session> {
    return this.call('guests', null, { name, bot: true });
  }

  /** Repeats a request until it is answered. Throws a `Failure` whose kind is the refusal's code. */
  async call<Reply>(route: string, as: Session | null = null, body?: object): Promise<Reply> {
    for (; ; await sleep(RETRY_MS)) {
      const { url } = await this.server.up;
      const reply = await fetch(`${url}/api/${route}`, {
        method: body ? 'POST' : 'GET',
        headers: as ? { authorization: `Bearer ${as.token}` } : {},
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(ANSWER_MS),
      })
        .then(async (response) => ({ status: response.status, json: await response.json() }))
        .catch(() => null);
      if (!reply || reply.status === 503) continue;
      if (reply.status === 200) return reply.json as Reply;
      const { code, message } = reply.json as Reason;
      if (code !== 'rate_limited') throw new Failure(code, `/api/${route}: ${message}`);
    }
  }
}

/** For `catch`: turns these refusals into null. */
export function nullIfRefused(...codes: string[]): (error: unknown) => null {
  return (error) => {
    if (codes.includes(problemOf(error).kind)) return null;
    throw error;
  };
}
