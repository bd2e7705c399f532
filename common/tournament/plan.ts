// What can be said of a tournament before it starts.
import type { Rules } from '../rules.ts';
import type { TournamentFormat } from './wire.ts';

/** In a larger league, more than five rounds would be played. */
const LARGEST_SUGGESTED_LEAGUE = 6;

export function isTournamentGame({ kind, seats }: Pick<Rules, 'kind' | 'seats'>): boolean {
  return kind === 'turns' && seats.min <= 2 && seats.max >= 2;
}

/** A Swiss can be given another number. */
export function roundsFor(format: TournamentFormat, members: number): number {
  const field = Math.max(2, members);
  return format === 'league' ? field - 1 + (field % 2) : Math.ceil(Math.log2(field));
}

/** Everyone plays in every round of what is suggested. */
export function suggestedFormat(members: number): TournamentFormat {
  if (members <= 2) return 'knockout';
  return members <= LARGEST_SUGGESTED_LEAGUE ? 'league' : 'swiss';
}
