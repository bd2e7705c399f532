import type { Duel } from '../Duel.ts';
import type { OwnServer } from '../processes/OwnServer.ts';

export interface BenchTable extends Duel {
  leave(): Promise<void>;
}

/** A kind of server that can host the duel, with its own client. */
export interface Contender {
  name: string;
  /** Its processes: one, but for a cluster. */
  start(): Promise<OwnServer[]>;
  /** Connects two players to a new table. */
  seat(url: string): Promise<BenchTable>;
}
