// The games' own Colyseus rooms. A game that is not listed gets a plain one.
import { GAMES, type GameName } from '../../common/games/index.ts';
import { type RoomClass, roomFor } from '../transports/TableRoom.ts';
import { ArenaRoom } from './arena/ArenaRoom.ts';
import { DefenseRoom } from './defense/DefenseRoom.ts';
import { FlipRoom } from './flip/FlipRoom.ts';
import { MonorailRoom } from './monorail/MonorailRoom.ts';
import { RouletteRoom } from './roulette/RouletteRoom.ts';
import { StandoffRoom } from './standoff/StandoffRoom.ts';

const ROOMS: Partial<Record<GameName, RoomClass>> = {
  roulette: RouletteRoom,
  standoff: StandoffRoom,
  flip: FlipRoom,
  monorail: MonorailRoom,
  defense: DefenseRoom,
  arena: ArenaRoom,
};

export function roomOf(name: GameName): RoomClass {
  return ROOMS[name] ?? roomFor(GAMES[name]);
}
