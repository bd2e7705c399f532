import { accuracyOf } from '../../../common/review.ts';
import {
  addTally,
  type Batch,
  type BatchResult,
  type Contestant,
  emptyTally,
  type Tally,
} from './contest.ts';

/** The normal distribution's 97.5th percentile. */
const Z = 1.959964;

interface Score {
  wins: number;
  losses: number;
  draws: number;
  /** The share of the matches won, with a draw as half, and its 95% confidence interval. */
  score: number;
  interval: [low: number, high: number];
}

export interface BotStanding extends Score {
  name: string;
  faults: number;
  faultReasons: Tally['faults'];
  accuracy: number | null;
  against: (Score & { name: string })[];
}

/** Wilson's interval, which stays within 0 and 1 even when one bot wins every match. */
export function wilsonInterval(share: number, count: number): Score['interval'] {
  const pull = Z ** 2 / count;
  const middle = (share + pull / 2) / (1 + pull);
  const half = (Z * Math.sqrt((share * (1 - share) + pull / 4) / count)) / (1 + pull);
  return [Math.max(0, middle - half), Math.min(1, middle + half)];
}

function scoreOf({ wins, losses, draws }: Tally): Score {
  const count = wins + losses + draws;
  const score = (wins + draws / 2) / count;
  return { wins, losses, draws, score, interval: wilsonInterval(score, count) };
}

/** Adds up a contest's batches. */
export class Standings {
  /** By bot, and then by opponent. */
  private readonly tallies: Map<number, Tally>[];

  constructor(private readonly bots: Contestant[]) {
    this.tallies = bots.map(() => new Map());
  }

  add({ pair }: Batch, { tallies }: BatchResult): void {
    for (const [side, bot] of pair.entries()) {
      const [own, opponent] = [this.tallies[bot], pair[1 - side] as number];
      own?.set(opponent, addTally(own.get(opponent) ?? emptyTally(), tallies[side] as Tally));
    }
  }

  /** Best first. */
  get table(): BotStanding[] {
    const nameOf = (bot: number): string => this.bots[bot]?.name ?? '';
    return this.tallies
      .map((byOpponent, bot) => {
        const total = [...byOpponent.values()].reduce(addTally, emptyTally());
        return {
          name: nameOf(bot),
          ...scoreOf(total),
          faults: total.faults.reduce((sum, { count }) => sum + count, 0),
          faultReasons: total.faults,
          accuracy: accuracyOf(total),
          against: [...byOpponent].map(([other, tally]) => ({
            name: nameOf(other),
            ...scoreOf(tally),
          })),
        };
      })
      .sort((one, other) => other.score - one.score);
  }
}
