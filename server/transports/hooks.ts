import type { Connection } from '../table/LiveTable.ts';

/** What either transport tells the rest of the server. */
export interface TransportHooks {
  /** Called for each connection that a table has accepted. `closed` resolves when its socket ends. */
  onConnected(connection: Connection, closed: Promise<void>): Promise<void>;
  onFault(error: unknown): void;
}
