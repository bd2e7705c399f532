// Helpers for games in which players take turns.
import { type Reason, reasonFor } from './refusals.ts';
import type { GameTypes, Move, Result } from './rules.ts';

interface Turns {
  turn: number;
  activeSeat: number;
  result: Result | null;
}

/** The checks that apply to every move, whatever its kind. A player can give up at any time. */
export function outOfTurn(state: Turns, move: Move<GameTypes>): Reason | null {
  if (state.result) return reasonFor('not_playing');
  if (move.type === 'forfeit' || !('seat' in move)) return null;
  if ('turn' in move && move.turn !== state.turn) return reasonFor('stale_turn');
  return move.seat === state.activeSeat ? null : reasonFor('not_your_turn');
}

export function activeSeats({ result, activeSeat }: Turns): number[] {
  return result ? [] : [activeSeat];
}

export function atSeat<T>(bySeat: readonly T[], seat: number): T {
  const found = bySeat[seat];
  if (found === undefined) throw new RangeError(`There is no seat ${seat}.`);
  return found;
}
