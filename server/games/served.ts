// The games with their solvers, which only a server has.
import { GAME_NAMES, GAMES, type GameName } from '../../common/games/index.ts';
import type { ServedGame, ServedGames, SolverParts } from '../table/ServedGame.ts';
import { monorailSolverParts } from './monorail/served.ts';
import { rouletteSolverParts } from './roulette/served.ts';

const SOLVER_PARTS: Partial<Record<GameName, () => SolverParts>> = {
  roulette: rouletteSolverParts,
  monorail: monorailSolverParts,
};

export function serveGame(name: GameName): ServedGame {
  return { ...GAMES[name], name, ...SOLVER_PARTS[name]?.() } as ServedGame;
}

export function serveGames(): ServedGames {
  return Object.fromEntries(GAME_NAMES.map((name) => [name, serveGame(name)]));
}
