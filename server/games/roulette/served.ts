import { rouletteBots } from '../../../common/games/roulette/bot.ts';
import { rouletteJudge } from '../../../common/games/roulette/judge.ts';
import { rouletteRules } from '../../../common/games/roulette/rules.ts';
import { isSolved } from '../../../common/games/roulette/setup.ts';
import { type Analyst, analystOf } from '../../../common/review.ts';
import { Thread } from '../../base/Thread.ts';
import type { ServedGame } from '../../table/ServedGame.ts';
import type { ReviewFunctions } from './reviewThread.ts';
import { rouletteSolver } from './solver.ts';

const thread = new Thread<ReviewFunctions>('reviewThread');

export function rouletteSolverParts(): Pick<ServedGame, 'bots' | 'analyst'> {
  const solver = rouletteSolver();
  const analyst: Analyst = {
    ...analystOf(rouletteRules, rouletteJudge(solver)),
    covers: isSolved,
    skills: (opening, moves) => thread.call('skills', opening, moves),
  };
  return { bots: rouletteBots(solver), analyst };
}
