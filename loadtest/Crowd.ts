import { setTimeout as sleep } from 'node:timers/promises';
import type { Session } from '../common/wire.ts';
import type { Api } from './bots/Api.ts';
import { Usher, type Way } from './bots/Usher.ts';
import { type Problem, problemOf } from './Failure.ts';
import type { Plan } from './Plan.ts';
import type { Worker, Workers } from './processes/Workers.ts';

/** Tables on their way to a seat at one time. A slow server slows the ramp, and no reservation expires. */
const SEATING_AT_ONCE = 16;
const AFTER_FAILURE_MS = 1000;

/** Keeps a number of tables in play. Bots that leave or lose a table get a new one. */
export class Crowd {
  /** Tables whose bots are seated now. */
  seated = 0;
  private readonly usher: Usher;
  private readonly lives: Promise<void>[] = [];
  private isEnding = false;

  constructor(
    private readonly plan: Plan,
    private readonly api: Api,
    private readonly workers: Workers,
    private readonly onProblem: (problem: Problem) => void,
  ) {
    this.usher = new Usher(plan.game);
  }

  get size(): number {
    return this.lives.length;
  }

  /** Resolves once each new table is seated, or has failed to be. */
  async growTo(size: number): Promise<void> {
    let nextAt = performance.now();
    const seatInTurn = async (): Promise<void> => {
      while (this.size < size) {
        nextAt = Math.max(nextAt + 1000 / this.plan.ramp, performance.now());
        const waitMs = nextAt - performance.now();
        await new Promise<void>((onTried) => {
          const number = this.size;
          this.lives.push(sleep(waitMs).then(() => this.live(number, onTried)));
        });
      }
    };
    await Promise.all(Array.from({ length: SEATING_AT_ONCE }, seatInTurn));
  }

  /** Resolves when the matches under way have been played out. */
  async end(): Promise<void> {
    this.isEnding = true;
    await this.workers.order({ isEnding: true });
    await Promise.all(this.lives);
  }

  private async live(number: number, onTried: () => void): Promise<void> {
    const worker = this.workers.forTable(number);
    const { join } = this.plan;
    const alternating = number % 2 === 0 ? 'quick' : 'code';
    let bots: Session[] | null = null;
    do {
      let isFine = false;
      try {
        bots ??= await this.usher.signIn(this.api);
        isFine = await this.visit(worker, bots, join === 'both' ? alternating : join, onTried);
      } catch (error) {
        this.onProblem(problemOf(error));
      }
      onTried();
      if (isFine || this.isEnding) continue;
      // Bots that have failed may still hold a seat.
      bots = null;
      await sleep(AFTER_FAILURE_MS);
    } while (!this.isEnding);
  }

  private async visit(
    worker: Worker,
    bots: Session[],
    way: Way,
    onSeated: () => void,
  ): Promise<boolean> {
    const guests = await this.usher.seat(this.api, bots, way);
    const code = guests[0]?.admission.code ?? '';
    if (!(await worker.sit(code, guests))) return false;
    this.seated += 1;
    onSeated();
    try {
      return await worker.play(code);
    } finally {
      this.seated -= 1;
    }
  }
}
