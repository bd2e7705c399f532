import type { Judge } from '../../common/review.ts';
import type { Bot } from '../../common/rules.ts';
import type { Strength } from '../../common/wire.ts';
import type { TableRoom } from './TableRoom.ts';

/** What a game brings to a server, beyond its rules. */
export interface ServedGame {
  room: new () => TableRoom;
  bots: Record<Strength, Bot>;
  /** Only a solved game has one, and with it a review and a coach. */
  judge?: Judge;
}
