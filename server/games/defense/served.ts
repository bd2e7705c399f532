import type { ServedGame } from '../../table/ServedGame.ts';
import { DefenseRoom } from './DefenseRoom.ts';

export function serveDefense(): ServedGame {
  return { room: DefenseRoom };
}
