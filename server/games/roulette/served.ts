import { rouletteBots } from '../../../common/games/roulette/bot.ts';
import { rouletteJudge } from '../../../common/games/roulette/judge.ts';
import { rouletteRules } from '../../../common/games/roulette/rules.ts';
import { isSolved } from '../../../common/games/roulette/setup.ts';
import { analystOf } from '../../../common/review.ts';
import type { ServedGame } from '../../table/ServedGame.ts';
import { rouletteSolver } from './solver.ts';

export function rouletteSolverParts(): Pick<ServedGame, 'bots' | 'analyst'> {
  const solver = rouletteSolver();
  const analyst = { ...analystOf(rouletteRules, rouletteJudge(solver)), covers: isSolved };
  return { bots: rouletteBots(solver), analyst };
}
