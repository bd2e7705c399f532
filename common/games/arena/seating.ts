// Who may sit down to a duel, and with whom.
import type { Seating } from '../../inventory.ts';
import { Refusal, reasonIn } from '../../refusals.ts';
import { type Badge, isWithinGap, SEATING_REFUSALS } from './badge.ts';
import type { Character, Holdings } from './character.ts';

export function characterIn({ character }: Holdings): Character {
  if (!character) throw new Refusal(reasonIn(SEATING_REFUSALS, 'no_character'));
  return character;
}

export const seating: Seating<Holdings, Badge> = {
  badgeOf(holdings): Badge {
    const { job, level } = characterIn(holdings);
    return { job, level };
  },
  refusal: (one, other) =>
    isWithinGap(one.level, other.level) ? null : reasonIn(SEATING_REFUSALS, 'level_gap'),
};
