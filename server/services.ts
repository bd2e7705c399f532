import type { Logger } from 'pino';
import type { Clock } from './clock.ts';
import type { Listing } from './lobby/Listing.ts';

/** What one server's routes and rooms share. */
export interface Services {
  log: Logger;
  clock: Clock;
  /** A fresh 256-bit seed in hex. */
  newSeed(): string;
  listing: Listing;
}
