import type { GameName } from '../../common/games/index.ts';
import type { ServedGame } from '../table/ServedGame.ts';
import { serveArena } from './arena/served.ts';
import { serveDefense } from './defense/served.ts';
import { serveFlip } from './flip/served.ts';
import { serveMonorail } from './monorail/served.ts';
import { serveRoulette } from './roulette/served.ts';

export function serveGames(): Record<GameName, ServedGame> {
  return {
    roulette: serveRoulette(),
    flip: serveFlip(),
    monorail: serveMonorail(),
    defense: serveDefense(),
    arena: serveArena(),
  };
}
