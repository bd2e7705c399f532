import { rouletteBots } from '../../../common/games/roulette/bot.ts';
import { rouletteJudge } from '../../../common/games/roulette/judge.ts';
import { isSolved } from '../../../common/games/roulette/setup.ts';
import type { ServedGame } from '../../table/ServedGame.ts';
import { rouletteSolver } from './solver.ts';

export function rouletteSolverParts(): Pick<ServedGame, 'bots' | 'analyst'> {
  const solver = rouletteSolver();
  const judge = rouletteJudge(solver);
  return {
    bots: rouletteBots(solver),
    analyst: { covers: isSolved, advise: judge.advise, judge: async () => judge, reviewsAll: true },
  };
}
