import { monorail } from '../../../common/games/monorail/game.ts';
import { TableRoom } from '../../transports/TableRoom.ts';

export class MonorailRoom extends TableRoom {
  protected readonly game = monorail;
}
