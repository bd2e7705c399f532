import { setTimeout as sleep } from 'node:timers/promises';
import type { Session } from '../common/wire.ts';
import type { Api } from './bots/Api.ts';
import { type JoinMethod, TableFinder } from './bots/TableFinder.ts';
import { type Problem, problemOf } from './Failure.ts';
import type { Plan } from './Plan.ts';
import type { Worker, Workers } from './processes/Workers.ts';

/** How many tables are being seated at once. A slow server slows the ramp, and no reservation expires. */
const SEATING_AT_ONCE = 16;
const AFTER_FAILURE_MS = 1000;

/** Keeps a number of tables in play. Bots that leave or lose a table get a new one. */
export class TablePool {
  /** Tables whose bots are seated now. */
  seated = 0;
  private readonly finder: TableFinder;
  private readonly loops: Promise<void>[] = [];
  private isEnding = false;

  constructor(
    private readonly plan: Plan,
    private readonly api: Api,
    private readonly workers: Workers,
    private readonly onProblem: (problem: Problem) => void,
  ) {
    this.finder = new TableFinder(plan.game);
  }

  get size(): number {
    return this.loops.length;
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
          this.loops.push(sleep(waitMs).then(() => this.keepPlaying(number, onTried)));
        });
      }
    };
    await Promise.all(Array.from({ length: SEATING_AT_ONCE }, seatInTurn));
  }

  /** Resolves when the matches under way have been played out. */
  async end(): Promise<void> {
    this.isEnding = true;
    await this.workers.configure({ isEnding: true });
    await Promise.all(this.loops);
  }

  private async keepPlaying(number: number, onTried: () => void): Promise<void> {
    const worker = this.workers.forTable(number);
    const { join } = this.plan;
    const alternating = number % 2 === 0 ? 'quick' : 'code';
    let bots: Session[] | null = null;
    do {
      let succeeded = false;
      try {
        bots ??= await this.finder.signIn(this.api);
        succeeded = await this.playAtOneTable(
          worker,
          bots,
          join === 'both' ? alternating : join,
          onTried,
        );
      } catch (error) {
        this.onProblem(problemOf(error));
      }
      onTried();
      if (succeeded || this.isEnding) continue;
      // Bots that have failed may still hold a seat.
      bots = null;
      await sleep(AFTER_FAILURE_MS);
    } while (!this.isEnding);
  }

  private async playAtOneTable(
    worker: Worker,
    bots: Session[],
    method: JoinMethod,
    onSeated: () => void,
  ): Promise<boolean> {
    const admitted = await this.finder.seat(this.api, bots, method);
    const code = admitted[0]?.admission.code ?? '';
    if (!(await worker.sit(code, admitted))) return false;
    this.seated += 1;
    onSeated();
    try {
      return (await worker.play(code)) !== null;
    } finally {
      this.seated -= 1;
    }
  }
}
