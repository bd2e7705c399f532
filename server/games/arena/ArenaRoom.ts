import { arena } from '../../../common/games/arena/game.ts';
import { TableRoom } from '../../transports/TableRoom.ts';

export class ArenaRoom extends TableRoom {
  protected readonly game = arena;
}
