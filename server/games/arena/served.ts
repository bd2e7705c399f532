import { ARENA_BOTS } from '../../../common/games/arena/bot.ts';
import type { ServedGame } from '../../table/ServedGame.ts';
import { ArenaRoom } from './ArenaRoom.ts';

export function serveArena(): ServedGame {
  return { room: ArenaRoom, bots: ARENA_BOTS };
}
