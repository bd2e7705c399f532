import { type Reason, reasonFor } from '../../refusals.ts';
import type { Move } from '../../rules.ts';
import { atSeat } from './seats.ts';
import type { Duelist, Roulette, State } from './types.ts';

export const ITEM_REFUSALS = {
  empty_slot: 'That slot is empty.',
  full_hp: 'Your hearts are already full.',
  already_searched: 'This chamber has already been searched.',
  bomb_armed: 'A Bomb is already armed.',
} as const;

export type ItemRefusal = keyof typeof ITEM_REFUSALS;

/** Reads only what is public, so that a page or a bot can ask it too. */
export function itemRefusal(
  duelist: Duelist,
  slot: number,
  table: { maxHp: number; searched: boolean },
): ItemRefusal | null {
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
  if (state.result) return reasonFor('not_playing');
  if (move.type === 'forfeit' || move.type === 'abandon') return null;
  if ('turn' in move && move.turn !== state.turn) return reasonFor('stale_turn');
  if (move.seat !== state.activeSeat) return reasonFor('not_your_turn');
  if (move.type !== 'useItem') return null;

  const table = { maxHp: state.setup.maxHp, searched: state.searched };
  const code = itemRefusal(atSeat(state.duelists, move.seat), move.slot, table);
  return code && { code, message: ITEM_REFUSALS[code] };
}
