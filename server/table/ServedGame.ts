import type { Strength } from '../../common/house.ts';
import type { Analyst } from '../../common/review.ts';
import type { Bot } from '../../common/rules.ts';
import type { TableRoom } from './TableRoom.ts';

type BotMove = ReturnType<Bot['move']>;

/** A bot that may do its thinking in another thread. */
export interface HouseBot extends Pick<Bot, 'pauseMs'> {
  move(...sight: Parameters<Bot['move']>): BotMove | Promise<BotMove>;
}

/** What a game brings to a server, beyond its rules. */
export interface ServedGame {
  room: new () => TableRoom;
  /** A game for one has no seat for the house. */
  bots?: Record<Strength, HouseBot>;
  /** Only a solved game has one, and with it a review and a coach. */
  analyst?: Analyst;
}
