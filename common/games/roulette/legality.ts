import { type Reason, reasonIn } from '../../refusals.ts';
import type { Move } from '../../rules.ts';
import { atSeat, outOfTurn } from '../../turns.ts';
import type { Duelist, PlayerMove, Roulette, State } from './types.ts';

export const ROULETTE_REFUSALS = {
  too_many_aims: 'You have changed your aim too often this turn.',
  empty_slot: 'That slot is empty.',
  full_hp: 'Your hearts are already full.',
  already_searched: 'This chamber has already been searched.',
  bomb_armed: 'A Bomb is already armed.',
} as const;

type RouletteRefusal = keyof typeof ROULETTE_REFUSALS;

/** Reads only what is public, so that a page or a bot can ask it too. */
export function itemRefusal(
  duelist: Duelist,
  slot: number,
  table: { maxHp: number; searched: boolean },
): RouletteRefusal | null {
  switch (duelist.items[slot]) {
    case 'heal':
      return duelist.hp >= table.maxHp ? 'full_hp' : null;
    case 'search':
      return table.searched ? 'already_searched' : null;
    case 'bomb':
      return duelist.bombArmed ? 'bomb_armed' : null;
    default:
      return 'empty_slot';
  }
}

export function refusal(state: State, move: Move<Roulette>): Reason | null {
  const untimely = outOfTurn(state, move);
  if (untimely) return untimely;
  const code = ownRefusal(state, move);
  return code && reasonIn(ROULETTE_REFUSALS, code);
}

function ownRefusal(state: State, move: Move<Roulette>): RouletteRefusal | null {
  const { setup, searched } = state;
  if (move.type === 'aim' && state.aimsThisTurn >= setup.aimsPerTurn) return 'too_many_aims';
  if (move.type !== 'useItem') return null;
  return itemRefusal(atSeat(state.duelists, move.seat), move.slot, {
    maxHp: setup.maxHp,
    searched,
  });
}

/** Aiming alone is left out, since a shot can carry its target. */
export function legalMoves(state: State, seat: number): PlayerMove[] {
  const { turn, duelists } = state;
  const candidates: PlayerMove[] = [
    { type: 'fire', seat, turn, target: 'self' },
    { type: 'fire', seat, turn, target: 'enemy' },
    ...atSeat(duelists, seat).items.map((_, slot) => ({
      type: 'useItem' as const,
      seat,
      slot,
      turn,
    })),
  ];
  return candidates.filter((move) => !refusal(state, move));
}
