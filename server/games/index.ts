// The server-only parts of the games in `common/games`. A game that has none is not listed.
import { GAME_NAMES, GAMES, type GameName } from '../../common/games/index.ts';
import type { ServedGame, ServedGames } from '../table/ServedGame.ts';
import { type RoomClass, roomFor } from '../transports/TableRoom.ts';
import { ArenaRoom } from './arena/ArenaRoom.ts';
import { DefenseRoom } from './defense/DefenseRoom.ts';
import { FlipRoom } from './flip/FlipRoom.ts';
import { MonorailRoom } from './monorail/MonorailRoom.ts';
import { monorailSolverParts } from './monorail/served.ts';
import { RouletteRoom } from './roulette/RouletteRoom.ts';
import { rouletteSolverParts } from './roulette/served.ts';
import { StandoffRoom } from './standoff/StandoffRoom.ts';

const ROOMS: Partial<Record<GameName, RoomClass>> = {
  roulette: RouletteRoom,
  standoff: StandoffRoom,
  flip: FlipRoom,
  monorail: MonorailRoom,
  defense: DefenseRoom,
  arena: ArenaRoom,
};

const SOLVER_PARTS: Partial<Record<GameName, () => Pick<ServedGame, 'bots' | 'analyst'>>> = {
  roulette: rouletteSolverParts,
  monorail: monorailSolverParts,
};

export function roomOf(name: GameName): RoomClass {
  return ROOMS[name] ?? roomFor(GAMES[name]);
}

export function serveGames(): ServedGames {
  const served = GAME_NAMES.map((name) => [
    name,
    { ...GAMES[name], name, ...SOLVER_PARTS[name]?.() },
  ]);
  return Object.fromEntries(served);
}
