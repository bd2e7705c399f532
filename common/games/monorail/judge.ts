import type { Advice, Judge } from '../../review.ts';
import type { Move } from '../../rules.ts';
import { bestReply } from './bot.ts';
import { notationOf } from './notation.ts';
import type { Solver } from './solver/Solver.ts';
import type { Monorail, View } from './types.ts';

export function actionOf(_state: View, move: Move<Monorail>): string | null {
  if (move.type === 'lay') return notationOf(move.tiles);
  if (move.type === 'abandon') return null;
  return move.type === 'declare' ? 'declare' : 'forfeit';
}

/** Nothing is left to chance after the toss, so every chance is 0 or 1. */
export function monorailJudge(solver: Solver): Judge<Monorail> {
  const { loopIndex } = solver;

  function isWonForMover({ tiles, alone }: Pick<View, 'tiles' | 'alone'>): boolean {
    const position = loopIndex.positionOf(tiles);
    if (alone) return position !== null;
    return !position || solver.isWonForMover(position);
  }

  function chance(view: View, seat: number): number {
    return Number(isWonForMover(view) === (seat === view.activeSeat));
  }

  function bestAction({ tiles, alone }: View): string {
    const position = loopIndex.positionOf(tiles);
    if (!position) return alone ? 'forfeit' : 'declare';
    if (alone) return notationOf(loopIndex.completion(position));
    const reply = bestReply(solver, position, loopIndex.next(position));
    return notationOf(loopIndex.turnTo(reply, tiles));
  }

  /** Lists the best action, the declaration and the action taken: a turn can be laid in thousands of ways. */
  function advise(view: View, taken?: Move<Monorail>): Advice {
    const { alone } = view;
    const best = bestAction(view);
    const chances: Advice['chances'] = { [best]: chance(view, view.activeSeat) };
    if (!alone) chances.declare = Number(best === 'declare');
    if (taken?.type === 'lay') {
      const after = { tiles: [...view.tiles, ...taken.tiles], alone };
      // Whoever builds alone is to move again.
      chances[notationOf(taken.tiles)] = Number(isWonForMover(after) === alone);
    }
    return { chances, best };
  }

  return { actionOf, advise, chance, chanceAsKnown: chance };
}
