import pLimit from 'p-limit';
import { type GameName, gameNamed } from '../../common/games/index.ts';
import type { Admission, Session } from '../../common/wire.ts';
import { Failure, problemOf, TIMEOUT_MS } from '../Failure.ts';
import { remoteGame } from '../games.ts';
import type { Api } from './Api.ts';

const QUEUE_TRIES = 3;

export type JoinMethod = 'quick' | 'code';

/** A bot with a seat reservation. */
export interface AdmittedBot {
  session: Session;
  admission: Admission;
  /** How long the route took to give the reservation. */
  admittedMs: number;
}

export async function admit(session: Session, ask: () => Promise<Admission>): Promise<AdmittedBot> {
  const asked = performance.now();
  const admission = await ask();
  return { session, admission, admittedMs: performance.now() - asked };
}

/** Signs bots in, and gets them seats at one table by quick match or by its code. */
export class TableFinder {
  private signedIn = 0;
  /** One table's bots queue at a time, so that they meet each other and one clock times their moves. */
  private readonly oneAtATime = pLimit(1);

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

  seat(api: Api, bots: Session[], method: JoinMethod): Promise<AdmittedBot[]> {
    if (method === 'code') return this.byCode(api, bots);
    return this.oneAtATime(() => this.byQueue(api, bots));
  }

  private async byCode(api: Api, bots: Session[]): Promise<AdmittedBot[]> {
    const [host, ...friends] = bots as [Session, ...Session[]];
    const first = await admit(host, () => api.open(host, this.game));
    const joins = friends.map((bot) => admit(bot, () => api.join(bot, first.admission.code)));
    return [first, ...(await Promise.all(joins))];
  }

  private async byQueue(api: Api, bots: Session[]): Promise<AdmittedBot[]> {
    for (let tries = 0; tries < QUEUE_TRIES; tries++) {
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const seeks = bots.map((bot) => admit(bot, () => api.seek(bot, this.game, signal)));
      const answers = await Promise.allSettled(seeks);
      const admitted = answers.flatMap((one) => (one.status === 'fulfilled' ? [one.value] : []));
      const codes = new Set(admitted.map(({ admission }) => admission.code));
      if (admitted.length === bots.length && codes.size === 1) return admitted;

      await Promise.all(bots.map((bot) => api.stopSeeking(bot)));
      const failed = answers.find((answer) => answer.status === 'rejected');
      const hasMetStranger =
        admitted.length > 0 && problemOf(failed?.reason ?? {}).kind === 'timeout';
      if (failed && !hasMetStranger) throw failed.reason;
    }
    throw new Failure('other_bots', 'Quick match keeps pairing these bots with someone else’s.');
  }
}
