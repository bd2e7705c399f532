// The thread in which a tournament's Roulette matches are reviewed.
import { rouletteJudge } from '../../../common/games/roulette/judge.ts';
import { rouletteRules } from '../../../common/games/roulette/rules.ts';
import type { Opening } from '../../../common/replay.ts';
import { analystOf, skillsIn } from '../../../common/review.ts';
import type { GameTypes, Move } from '../../../common/rules.ts';
import { answerInThread } from '../../base/Thread.ts';
import { rouletteSolver } from './solver.ts';

const { review } = analystOf(rouletteRules, rouletteJudge(rouletteSolver()));

const functions = {
  skills: async (opening: Opening, moves: Move<GameTypes>[]) =>
    skillsIn(await review(opening, moves)),
};

export type ReviewFunctions = typeof functions;

answerInThread(functions);
