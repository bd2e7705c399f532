import { Failure } from '../../Failure.ts';
import type { BenchTable } from '../BenchTarget.ts';
import type { LightApi } from './LightApi.ts';
import type { LightSeat } from './LightSeat.ts';

/** Two aims and a shot make a match about as long as the sensible bot's. */
const USUAL_AIMS = 2;

/**
 * Two light clients at one table. They play Roulette blind: a shot at the opponent always passes the
 * turn, and a refusal tells who has won the toss and when the match is over.
 */
export class LightTable implements BenchTable {
  isPlaying = false;
  private mover = 0;
  private turn = 1;
  private aims = 0;

  static async open(
    api: LightApi,
    { game = 'roulette', aimsPerTurn = USUAL_AIMS } = {},
  ): Promise<LightTable> {
    const tokens = [(await api.signIn()).token, (await api.signIn()).token] as const;
    const { code, seat } = await api.enter(
      '/api/tables',
      { game, visibility: 'private' },
      tokens[0],
    );
    const other = await api.enter(`/api/tables/${code}/join`, {}, tokens[1]);
    return new LightTable(api, code, [...tokens], [seat, other.seat], aimsPerTurn);
  }

  private constructor(
    private readonly api: LightApi,
    readonly code: string,
    readonly tokens: string[],
    public seats: LightSeat[],
    private readonly aimsPerTurn: number,
  ) {}

  async start(): Promise<void> {
    for (const refusal of await Promise.all(this.seats.map((seat) => seat.request('ready'))))
      if (refusal) throw new Failure(refusal, `ready was refused with ${refusal}.`);
    [this.isPlaying, this.turn, this.aims] = [true, 1, 0];
  }

  /** After the end of a match it starts the next, which is not timed. */
  async move(): Promise<number> {
    const [mover, other] = [this.seats[this.mover], this.seats[1 - this.mover]] as [
      LightSeat,
      LightSeat,
    ];
    const isShot = this.aims >= this.aimsPerTurn;
    const seen = other.nextState();
    const sentAt = performance.now();
    const refusal = await (isShot
      ? mover.request('fire', { turn: this.turn, target: 'enemy' })
      : mover.request('aim', { target: this.aims % 2 === 0 ? 'enemy' : 'self' }));
    if (refusal === 'not_your_turn') this.mover = 1 - this.mover;
    else if (refusal === 'not_playing') await this.start();
    // A turn has timed out.
    else if (refusal === 'stale_turn') this.turn += 1;
    else if (refusal) throw new Failure(refusal, `A move was refused with ${refusal}.`);
    if (refusal) return this.move();
    this.aims += 1;
    if (isShot) [this.mover, this.turn, this.aims] = [1 - this.mover, this.turn + 1, 0];
    return (await seen) - sentAt;
  }

  async rejoin(url: string): Promise<void> {
    this.api.url = url;
    const joins = this.tokens.map((token) =>
      this.api.enter(`/api/tables/${this.code}/join`, {}, token),
    );
    this.seats = (await Promise.all(joins)).map(({ seat }) => seat);
  }

  async leave(): Promise<void> {
    await Promise.all(this.seats.map((seat) => seat.leave()));
  }
}
