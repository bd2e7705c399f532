import type { GameName } from '../common/games/index.ts';

/** What the command line asks for. `docs/loadtest.md` describes each flag. */
export interface Plan {
  url?: string;
  game: GameName;
  tables: number;
  /** Seconds at full load, or at each level of a search for the capacity. */
  duration: number;
  /** Mean milliseconds between a table's moves. */
  think: number;
  join: 'quick' | 'code' | 'both';
  /** New tables a second. */
  ramp: number;
  workers: number;
  matches?: number;
  dropEvery?: number;
  findCapacity?: boolean;
  json?: boolean;
  report?: string;
}
