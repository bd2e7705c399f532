import { characterOf, isHouse, strengthOf } from '../../common/house.ts';
import { Random, streamKey } from '../../common/random.ts';
import type { GameTypes, Move } from '../../common/rules.ts';
import type { Match } from './Match.ts';
import type { HouseBot, ServedGame } from './ServedGame.ts';

const SEED_RANGE = 2 ** 32;

interface MatchMemory {
  matchId: string;
  /** The house's own random stream. It is made without nonces, so it differs from the match's. */
  random: Random;
  /** In a real-time match, by seat: when its next move is due. */
  dueAt: number[];
}

/** Chooses the moves of the house's seats at one table, each from its own seat's knowledge only. */
export class House {
  /** By seat, how often it has moved or failed to. Each attempt schedules the next. */
  private readonly attempts: number[] = [];
  private memory: MatchMemory | null = null;

  constructor(private readonly game: Pick<ServedGame, 'bots' | 'ladder'>) {}

  pauseMs(match: Match, seat: number): number {
    const { rules, step, stateBefore } = match;
    const before = stateBefore && rules.view(stateBefore);
    return this.botAt(match, seat).pauseMs(step.events, rules.view(step.state), seat, before);
  }

  /** Its pause when it has no animation to wait for. */
  thinkMs(match: Match, seat: number): number {
    const { rules, step } = match;
    const ms = this.botAt(match, seat).thinkMs?.(step.events, rules.view(step.state), seat);
    return ms ?? this.pauseMs(match, seat);
  }

  attemptsOf(seat: number): number {
    return this.attempts[seat] ?? 0;
  }

  countAttempt(seat: number): void {
    this.attempts[seat] = this.attemptsOf(seat) + 1;
  }

  async moveOf(match: Match, seat: number): Promise<Move<GameTypes> | null> {
    const { rules, step } = match;
    const seed = this.memoryOf(match).random.below(SEED_RANGE);
    const secret = rules.secret?.(step.state, seat) ?? null;
    return this.botAt(match, seat).move(rules.view(step.state), seat, secret, seed);
  }

  /**
   * The house's moves that are due in a real-time match. Each seat has its own uneven pace, like a
   * person.
   */
  async movesDue(match: Match, now: number): Promise<Move<GameTypes>[]> {
    const moves: Move<GameTypes>[] = [];
    for (const [seat, player] of match.start.players.entries()) {
      if (!isHouse(player)) continue;
      const { dueAt, random } = this.memoryOf(match);
      const due = dueAt[seat];
      if (due !== undefined && now < due) continue;
      dueAt[seat] = now + this.pauseMs(match, seat) * (0.5 + random.below(100) / 100);
      const move = due !== undefined && (await this.moveOf(match, seat));
      if (move) moves.push(move);
    }
    return moves;
  }

  private memoryOf({ start }: Match): MatchMemory {
    if (this.memory?.matchId !== start.id)
      this.memory = { matchId: start.id, random: new Random(streamKey(start.seed, [])), dueAt: [] };
    return this.memory;
  }

  private botAt({ start }: Match, seat: number): HouseBot {
    const player = start.players[seat] ?? { id: '' };
    const character = characterOf(player);
    const bot = character ? this.game.ladder?.[character] : this.game.bots?.[strengthOf(player)];
    if (!bot) throw new Error('This game has no bot for the house.');
    return bot;
  }
}
