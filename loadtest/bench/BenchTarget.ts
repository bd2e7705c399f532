import type { OwnServer } from '../processes/OwnServer.ts';

/** A table of bots, on any kind of server. */
export interface BenchTable {
  /** False before the first match too. */
  readonly isPlaying: boolean;
  /** Resolves when every seat sees a new match. */
  start(): Promise<void>;
  /** Makes the next move. Resolves with the milliseconds from its request to the opponent's state. */
  move(): Promise<number>;
  leave(): Promise<void>;
}

/** A kind of server that can run the duel, with its own client. */
export interface BenchTarget {
  name: string;
  /** Starts the server: one process, or several for a cluster. */
  start(): Promise<OwnServer[]>;
  /** Connects two players to a new table. */
  seat(url: string): Promise<BenchTable>;
}
