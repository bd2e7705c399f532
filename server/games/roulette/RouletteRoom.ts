import { roulette } from '../../../common/games/roulette/game.ts';
import { TableRoom } from '../../transports/TableRoom.ts';

export class RouletteRoom extends TableRoom {
  protected readonly game = roulette;
}
