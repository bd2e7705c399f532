import { standoff } from '../../../common/games/standoff/game.ts';
import { TableRoom } from '../../transports/TableRoom.ts';

export class StandoffRoom extends TableRoom {
  protected readonly game = standoff;
}
