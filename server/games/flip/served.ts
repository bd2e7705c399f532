import { FLIP_BOTS } from '../../../common/games/flip/bot.ts';
import type { ServedGame } from '../../table/ServedGame.ts';
import { FlipRoom } from './FlipRoom.ts';

export function serveFlip(): ServedGame {
  return { room: FlipRoom, bots: FLIP_BOTS };
}
