import type { Logger } from 'pino';
import type { Clock } from './clock.ts';
import type { Listing } from './lobby/Listing.ts';
import type { Online } from './players/Online.ts';
import type { Places } from './queue/Places.ts';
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
  listing: Listing;
  online: Online;
  places: Places;
  rates: RateLimits;
}
