import { rouletteBots } from '../../../common/games/roulette/bot.ts';
import { rouletteJudge } from '../../../common/games/roulette/judge.ts';
import type { ServedGame } from '../../table/ServedGame.ts';
import { RouletteRoom } from './RouletteRoom.ts';
import { rouletteSolver } from './solver.ts';

export function serveRoulette(): ServedGame {
  const solver = rouletteSolver();
  return { room: RouletteRoom, bots: rouletteBots(solver), judge: rouletteJudge(solver) };
}
