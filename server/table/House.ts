import { isHouse, strengthOf } from '../../common/house.ts';
import { Random, streamKey } from '../../common/random.ts';
import { Refusal } from '../../common/refusals.ts';
import type { Advice } from '../../common/review.ts';
import type { GameTypes, Move } from '../../common/rules.ts';
import type { HouseBot, ServedGame } from './ServedGame.ts';
import type { Match, Table } from './Table.ts';

const WHIMS = 2 ** 32;

interface Mood {
  matchId: string;
  /** Made without nonces, so it is never the stream of the match's draws. */
  random: Random;
  /** In a real-time match, by seat: when its next move is due. */
  dueAt: number[];
}

/** What the house does at a table: it plays, and it coaches whoever plays against it. */
export class House {
  /** Each gives the house another try at its turn. */
  failures = 0;
  private lastMood: Mood | null = null;

  constructor(
    private readonly table: Table,
    private readonly game: ServedGame,
  ) {}

  pauseMs(seat: number): number {
    return this.botAt(seat).pauseMs(this.match.step.events);
  }

  async takeTurn(seat: number, onFailure: (error: unknown) => void): Promise<void> {
    const move = await Promise.resolve(this.moveOf(seat)).catch(onFailure);
    if (move) await this.table.play(move);
    else this.failures += 1;
  }

  /** In a real-time match each of its seats moves at its own pace, unevenly as a person does. */
  async movesDue(now: number): Promise<Move<GameTypes>[]> {
    const moves: Move<GameTypes>[] = [];
    for (const [seat, player] of this.match.players.entries()) {
      if (!isHouse(player)) continue;
      const { dueAt, random } = this.mood;
      const due = dueAt[seat];
      if (due !== undefined && now < due) continue;
      dueAt[seat] = now + this.pauseMs(seat) * (0.5 + random.below(100) / 100);
      const move = due !== undefined && (await this.moveOf(seat));
      if (move) moves.push(move);
    }
    return moves;
  }

  async coach(playerId: string): Promise<Advice & { step: number }> {
    const { table } = this;
    const { analyst } = this.game;
    const seat = table.seatOf(playerId);
    if (seat < 0) throw new Refusal('not_seated');
    if (table.phase !== 'playing') throw new Refusal('not_playing');
    if (!analyst || table.remotePlayers.length > 1) throw new Refusal('no_coach');
    const { state, number } = this.match.step;
    // Advice for the other seat would give its secret away.
    if (table.rules.clock(state)?.seat !== seat) throw new Refusal('not_your_turn');
    return { step: number, ...(await analyst.advise(state)) };
  }

  private get match(): Match {
    if (!this.table.match) throw new Refusal('not_playing');
    return this.table.match;
  }

  private get mood(): Mood {
    const { id, seed } = this.match;
    if (this.lastMood?.matchId !== id)
      this.lastMood = { matchId: id, random: new Random(streamKey(seed, [])), dueAt: [] };
    return this.lastMood;
  }

  private botAt(seat: number): HouseBot {
    const bot = this.game.bots?.[strengthOf(this.match.players[seat] ?? { id: '' })];
    if (!bot) throw new Error('This game has no bot for the house.');
    return bot;
  }

  private moveOf(seat: number): ReturnType<HouseBot['move']> {
    const { rules } = this.table;
    const { state } = this.match.step;
    const whim = this.mood.random.below(WHIMS);
    return this.botAt(seat).move(rules.view(state), seat, rules.secret(state, seat), whim);
  }
}
