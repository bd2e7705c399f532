import { rouletteBots } from '../../../common/games/roulette/bot.ts';
import { rouletteJudge } from '../../../common/games/roulette/judge.ts';
import { rouletteRules } from '../../../common/games/roulette/rules.ts';
import { analystOf } from '../../../common/review.ts';
import type { ServedGame } from '../../table/ServedGame.ts';
import { RouletteRoom } from './RouletteRoom.ts';
import { rouletteSolver } from './solver.ts';

export function serveRoulette(): ServedGame {
  const solver = rouletteSolver();
  const analyst = analystOf(rouletteRules, rouletteJudge(solver));
  return { room: RouletteRoom, bots: rouletteBots(solver), analyst };
}
