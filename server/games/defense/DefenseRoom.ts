import { defense } from '../../../common/games/defense/game.ts';
import { TableRoom } from '../../transports/TableRoom.ts';

export class DefenseRoom extends TableRoom {
  protected readonly game = defense;
}
