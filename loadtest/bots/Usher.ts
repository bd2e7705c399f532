import { type GameName, gameNamed } from '../../common/games/index.ts';
import type { Admission, Session } from '../../common/wire.ts';
import { Failure, PATIENCE_MS, problemOf } from '../Failure.ts';
import { remoteGame } from '../games.ts';
import type { Api } from './Api.ts';

const QUEUE_TRIES = 3;

export type Way = 'quick' | 'code';

/** A bot with a seat reservation. */
export interface Guest {
  session: Session;
  admission: Admission;
  /** How long the route took to give it. */
  admittedMs: number;
}

async function admit(session: Session, ask: () => Promise<Admission>): Promise<Guest> {
  const asked = performance.now();
  const admission = await ask();
  return { session, admission, admittedMs: performance.now() - asked };
}

/** Gets a table's worth of bots to one table. */
export class Usher {
  private signedIn = 0;
  private lastInLine: Promise<unknown> = Promise.resolve();

  constructor(private readonly game: GameName) {}

  signIn(api: Api): Promise<Session[]> {
    const signInOne = async (): Promise<Session> => {
      const number = ++this.signedIn;
      const bot = await api.signIn(`Bot ${number}`);
      const preparation = remoteGame(this.game).preparation?.(number);
      if (preparation) await api.act(bot, this.game, preparation);
      return bot;
    };
    return Promise.all(Array.from({ length: gameNamed(this.game).rules.seats.max }, signInOne));
  }

  seat(api: Api, bots: Session[], way: Way): Promise<Guest[]> {
    if (way === 'code') return this.byCode(api, bots);
    // One table's bots queue at a time, so that they meet each other and can share a stopwatch.
    const seating = this.lastInLine.then(() => this.byQueue(api, bots));
    this.lastInLine = seating.catch(() => {});
    return seating;
  }

  private async byCode(api: Api, bots: Session[]): Promise<Guest[]> {
    const [host, ...friends] = bots as [Session, ...Session[]];
    const first = await admit(host, () => api.open(host, this.game));
    const joins = friends.map((bot) => admit(bot, () => api.join(bot, first.admission.code)));
    return [first, ...(await Promise.all(joins))];
  }

  private async byQueue(api: Api, bots: Session[]): Promise<Guest[]> {
    for (let tries = 0; tries < QUEUE_TRIES; tries++) {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const seeks = bots.map((bot) => admit(bot, () => api.seek(bot, this.game, signal)));
      const answers = await Promise.allSettled(seeks);
      const guests = answers.flatMap((one) => (one.status === 'fulfilled' ? [one.value] : []));
      const codes = new Set(guests.map(({ admission }) => admission.code));
      if (guests.length === bots.length && codes.size === 1) return guests;

      await Promise.all(bots.map((bot) => api.stopSeeking(bot)));
      const failed = answers.find((answer) => answer.status === 'rejected');
      const hasMetStranger =
        guests.length > 0 && problemOf(failed?.reason ?? {}).kind === 'timeout';
      if (failed && !hasMetStranger) throw failed.reason;
    }
    throw new Failure('other_bots', 'Quick match keeps pairing these bots with someone else’s.');
  }
}
