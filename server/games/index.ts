import type { GameName } from '../../common/games/index.ts';
import type { TableRoom } from '../table/TableRoom.ts';
import { RouletteRoom } from './roulette/RouletteRoom.ts';

export const ROOMS: Record<GameName, new () => TableRoom> = {
  roulette: RouletteRoom,
};
