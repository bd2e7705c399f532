// The thread in which the house plays Monorail, and the coach advises. No review waits in its line.
import { monorailBots } from '../../../common/games/monorail/bot.ts';
import type { State, View } from '../../../common/games/monorail/types.ts';
import type { Strength } from '../../../common/wire.ts';
import { answerInThread } from '../../base/Thread.ts';
import { judge, solver } from './solver.ts';

const bots = monorailBots(solver);

const functions = {
  advise: (state: object) => judge.advise(state as State),
  move: (strength: Strength, view: View, seat: number, seed?: number) =>
    bots[strength].move(view, seat, null, seed),
};

export type SolverFunctions = typeof functions;

answerInThread(functions);
