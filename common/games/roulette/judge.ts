import type { Judge } from '../../review.ts';
import type { Move } from '../../rules.ts';
import { atSeat } from '../../turns.ts';
import { naturalBest } from './bot.ts';
import { type Position, positionOf, shotAt } from './position.ts';
import { rouletteRules as rules } from './rules.ts';
import { bestOf, type Solver } from './solver/Solver.ts';
import type { Roulette, State } from './types.ts';

/** The position as the player to move knows it. The order of the rounds never reaches the solver. */
export function moversPosition(state: State): Position {
  return positionOf(rules.view(state), rules.secret(state, state.activeSeat));
}

export function actionOf(state: State, move: Move<Roulette>): string | null {
  const { aim, items } = atSeat(state.duelists, state.activeSeat);
  if (move.type === 'fire') return shotAt(move.target ?? aim);
  if (move.type === 'useItem') return items[move.slot] ?? null;
  if (move.type === 'timeout') return rules.clock(state)?.isFinal ? 'forfeit' : 'fireEnemy';
  return move.type === 'forfeit' ? 'forfeit' : null;
}

export function rouletteJudge(solver: Solver): Judge<Roulette> {
  return {
    actionOf,
    chance(state: State, seat: number): number {
      const movers = bestOf(solver.chances(moversPosition(state)));
      return seat === state.activeSeat ? movers : 1 - movers;
    },
    chanceAsKnown(state: State, seat: number): number {
      const position = moversPosition(state);
      return seat === state.activeSeat
        ? bestOf(solver.chances(position))
        : 1 - solver.chanceUnseen(position);
    },
    advise(state: State): ReturnType<Judge['advise']> {
      const position = moversPosition(state);
      const chances = solver.chances(position);
      return { chances, best: naturalBest(position, chances) };
    },
  };
}
