// Puzzles in any solved game: their days, streaks and levels, and what the routes give.
import { DAY_MS } from './limits.ts';
import type { Advice } from './review.ts';

export const FIRST_PUZZLE_DATE = '2026-01-01';

// biome-ignore lint/style/noRestrictedGlobals: It converts dates here, and never reads the time.
const Calendar = Date;
const FIRST_MS = Calendar.parse(FIRST_PUZZLE_DATE);

/** The endless puzzles come in this many levels, numbered from 1. */
export const LEVELS = 10;

/** What the solver says of an action. `Why` is the game's own facts, which a page puts in a sentence. */
export interface Solution<Why = object> extends Pick<Advice, 'best' | 'chances'> {
  /** The action that was judged, spelt as in `chances`. */
  action: string;
  correct: boolean;
  /** Null where no action is better than the one that the best is compared with. */
  why: Why | null;
}

export interface PuzzleSolver<Position = object, Why = object> {
  /** The position of the player who is to move, with nothing that they do not know. */
  positionIn(state: object): Position;
  /**
   * `why` compares the best action with a wrong `action`, or else with `rival`, or else with the
   * obvious one. Throws a `Refusal` for an action that the position does not allow.
   */
  solve(position: Position, action: string, rival?: string): Solution<Why>;
}

/** A position with one clearly best action. `line` is how it is stored, and is the same only for the same puzzle. */
export interface FoundPuzzle {
  line: string;
  difficulty: number;
}

/** A game's puzzles. No position is in both lists, and the endless ones rise in difficulty. */
export interface PuzzleLines {
  daily: string[];
  endless: string[];
}

export interface DailyAnswer {
  date: string;
  correct: boolean;
  /** Whether it was given on its own day, and so counts for a streak. */
  onTime: boolean;
}

export interface Streaks {
  streak: number;
  bestStreak: number;
}

export interface DailyResult<Why = object> extends Solution<Why> {
  streak: number;
}

export interface PuzzleArchive extends Streaks {
  /** Oldest first. */
  answers: DailyAnswer[];
}

export interface EndlessPuzzle<Position = object> {
  /** From 1. It rises with each answer. */
  number: number;
  level: number;
  solved: number;
  position: Position;
}

export interface EndlessResult<Position = object, Why = object> extends Solution<Why> {
  next: EndlessPuzzle<Position>;
}

/** The days since the first puzzle. NaN for anything but a real date like `2026-11-30`. */
export function dayOf(date: string): number {
  const day = (Calendar.parse(date) - FIRST_MS) / DAY_MS;
  return Number.isInteger(day) && dateOf(day) === date ? day : Number.NaN;
}

export function dateOf(day: number): string {
  return new Calendar(FIRST_MS + day * DAY_MS).toISOString().slice(0, 10);
}

/** The day in UTC. A player's own day is at most one away from it. */
export function dayAt(ms: number): number {
  return Math.floor((ms - FIRST_MS) / DAY_MS);
}

/** A streak is a run of days whose puzzles were solved on time. It lasts until the end of the day after its last. */
export function streaksOf(answers: DailyAnswer[], today: number): Streaks {
  let [run, bestStreak, lastDay] = [0, 0, Number.NEGATIVE_INFINITY];
  for (const { date, correct, onTime } of answers) {
    if (!onTime) continue;
    const day = dayOf(date);
    run = correct ? 1 + (day === lastDay + 1 ? run : 0) : 0;
    [bestStreak, lastDay] = [Math.max(bestStreak, run), day];
  }
  return { streak: lastDay >= today - 1 ? run : 0, bestStreak };
}
