// The thread in which the house plays Monorail, and in which its matches are reviewed.
import { monorailBots } from '../../../common/games/monorail/bot.ts';
import { monorailJudge } from '../../../common/games/monorail/judge.ts';
import { monorailRules } from '../../../common/games/monorail/rules.ts';
import { LoopIndex } from '../../../common/games/monorail/solver/LoopIndex.ts';
import { Solver } from '../../../common/games/monorail/solver/Solver.ts';
import type { View } from '../../../common/games/monorail/types.ts';
import { analystOf } from '../../../common/review.ts';
import type { Strength } from '../../../common/wire.ts';
import { answerInThread } from '../../base/Thread.ts';
import book from './book.json' with { type: 'json' };

const solver = new Solver(new LoopIndex(), book);
const bots = monorailBots(solver);

const functions = {
  ...analystOf(monorailRules, monorailJudge(solver)),
  move: (strength: Strength, view: View, seat: number, seed?: number) =>
    bots[strength].move(view, seat, null, seed),
};

export type SolverFunctions = typeof functions;

answerInThread(functions);
