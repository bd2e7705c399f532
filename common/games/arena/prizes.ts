import type { Fighter, Prize, State } from './types.ts';

export const NOTHING: Prize = { xp: 0, gold: 0 };

/** What a finished duel pays one seat by its rules. An early win is not paid. */
export function prizeOf({ setup, sides, result }: State, seat: number): Prize {
  if (!result || result.winners.length === 0) return NOTHING;
  const { prizes } = setup.fighters[seat] as Fighter;
  const hasWon = result.winners.includes(seat);
  if (result.ending === 'knockout') return hasWon ? prizes.win : prizes.loss;
  return hasWon && sides.every(({ turnsTaken }) => turnsTaken >= setup.turnsToEarn)
    ? prizes.win
    : NOTHING;
}
