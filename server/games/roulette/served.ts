import { rouletteBots } from '../../../common/games/roulette/bot.ts';
import { rouletteJudge } from '../../../common/games/roulette/judge.ts';
import { rouletteLadder } from '../../../common/games/roulette/ladder.ts';
import { isSolved } from '../../../common/games/roulette/setup.ts';
import { positionAt, roulettePuzzles } from '../../../common/games/roulette/solver/puzzles.ts';
import type { SolverParts } from '../../table/ServedGame.ts';
import { rouletteSolver } from './solver.ts';

export function rouletteSolverParts(): SolverParts {
  const solver = rouletteSolver();
  const judge = rouletteJudge(solver);
  return {
    bots: rouletteBots(solver),
    ladder: rouletteLadder(solver),
    analyst: { covers: isSolved, advise: judge.advise, judge: async () => judge, reviewsAll: true },
    puzzles: {
      lines: async () => (await import('./puzzles.json', { with: { type: 'json' } })).default,
      positionAt,
      solver: async () => roulettePuzzles(solver),
    },
  };
}
