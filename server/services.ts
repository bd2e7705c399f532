import type { Logger } from 'pino';
import type { Clock } from './clock.ts';
import type { Cluster } from './cluster/Cluster.ts';
import type { Announcer } from './lobby/Announcer.ts';
import type { Listing } from './lobby/Listing.ts';
import type { LobbyFeed } from './lobby/LobbyFeed.ts';
import type { LocalTables } from './lobby/LocalTables.ts';
import type { Tables } from './lobby/Tables.ts';
import type { Accounts } from './players/Accounts.ts';
import type { Logins } from './players/Logins.ts';
import type { Online } from './players/Online.ts';
import type { Places } from './queue/Places.ts';
import type { QueueDesk } from './queue/QueueDesk.ts';
import type { RateLimits } from './RateLimits.ts';
import type { Storage } from './storage/Storage.ts';
import type { ServedGame } from './table/ServedGame.ts';

/** What one server's routes and rooms share. */
export interface Services {
  log: Logger;
  clock: Clock;
  /** A fresh 256-bit seed in hex. */
  newSeed(): string;
  games: Record<string, ServedGame>;
  storage: Storage;
  cluster: Cluster;
  announcer: Announcer;
  listing: Listing;
  online: Online;
  places: Places;
  rates: RateLimits;
}

/** What is built on the services, and deals with the routes' requests. */
export interface Desks {
  logins: Logins;
  accounts: Accounts;
  rooms: LocalTables;
  tables: Tables;
  queue: QueueDesk;
  feed: LobbyFeed;
}
