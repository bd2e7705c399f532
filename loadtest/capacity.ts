import { problemOf } from './Failure.ts';
import type { Period } from './results/Period.ts';

export const LONGEST_P99_MS = 100;

export interface Level {
  tables: number;
  movesPerSecond: number;
  p50: number;
  p99: number;
  errors: number;
  held: boolean;
}

export interface Capacity {
  /** The highest level that held; 0 if none did. */
  tables: number;
  /** What ended the search. After `generator` and `open_files`, the server may hold more. */
  limitedBy: 'latency' | 'errors' | 'generator' | 'open_files';
  levels: Level[];
}

interface Search {
  /** Raises the load to this many tables if need be, and measures it. */
  tryLevel(tables: number): Promise<Period>;
  onLevel(level: Level): void;
}

/** Few tables are quick to add and rarely the limit. */
function nextLevel(tables: number): number {
  return tables < 400 ? 2 * tables : Math.round(tables * 1.2);
}

function limitIn({ errors, generator }: Period): Capacity['limitedBy'] {
  if (generator.saturated) return 'generator';
  return errors > 0 ? 'errors' : 'latency';
}

/** Also gives the period of the highest level that held, or else of the first. */
export async function findCapacity(
  first: number,
  { tryLevel, onLevel }: Search,
): Promise<{ capacity: Capacity; period: Period }> {
  const levels: Level[] = [];
  let best: { tables: number; period: Period } | null = null;

  async function judge(tables: number): Promise<{ period: Period; held: boolean }> {
    const period = await tryLevel(tables);
    const { moves, movesPerSecond, errors } = period;
    const p99 = moves.at(99);
    const held = errors === 0 && moves.count > 0 && p99 <= LONGEST_P99_MS;
    const level = { tables, movesPerSecond, p50: moves.at(50), p99, errors, held };
    levels.push(level);
    onLevel(level);
    return { period, held };
  }

  for (let tables = first; ; tables = nextLevel(tables)) {
    let trial: { period: Period; held: boolean };
    try {
      trial = await judge(tables);
      // One hiccup of the machine is not its limit.
      if (!trial.held && trial.period.errors === 0) trial = await judge(tables);
    } catch (error) {
      if (!best || problemOf(error).kind !== 'open_files') throw error;
      const capacity: Capacity = { tables: best.tables, limitedBy: 'open_files', levels };
      return { capacity, period: best.period };
    }
    if (!trial.held) {
      const capacity = { tables: best?.tables ?? 0, limitedBy: limitIn(trial.period), levels };
      return { capacity, period: (best ?? trial).period };
    }
    best = { tables, period: trial.period };
  }
}
