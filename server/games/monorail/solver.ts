// Importing this builds the solver, which takes seconds, so only a thread does.
import { monorailJudge } from '../../../common/games/monorail/judge.ts';
import { LoopIndex } from '../../../common/games/monorail/solver/LoopIndex.ts';
import { Solver } from '../../../common/games/monorail/solver/Solver.ts';
import book from './book.json' with { type: 'json' };

export const solver = new Solver(new LoopIndex(), book);
export const judge = monorailJudge(solver);
