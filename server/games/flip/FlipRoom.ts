import { flip } from '../../../common/games/flip/game.ts';
import { TableRoom } from '../../transports/TableRoom.ts';

export class FlipRoom extends TableRoom {
  protected readonly game = flip;
}
