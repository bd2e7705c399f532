import type { Outcome } from '../../common/standings.ts';
import { type Rating, shownRating } from '../standings/glicko.ts';
import type { Database } from './schema.ts';

/** One player's part in a finished match. */
export interface Part {
  playerId: string;
  game: string;
  outcome: Outcome;
  isPublic: boolean;
  rating: { before: Rating; after: Rating } | null;
}

/** Runs in the transaction that stores the result. */
export async function writeParts(
  db: Database,
  matchId: string,
  endedAt: number,
  parts: Part[],
): Promise<void> {
  const outcomes = parts.map(({ playerId, game, outcome, isPublic, rating }) => ({
    match_id: matchId,
    player_id: playerId,
    game,
    outcome,
    public: Number(isPublic),
    rating_before: rating && shownRating(rating.before),
    rating_after: rating && shownRating(rating.after),
    ended_at: endedAt,
  }));
  if (outcomes.length > 0) await db.insertInto('outcomes').values(outcomes).execute();

  for (const { playerId, game, rating } of parts) {
    if (!rating) continue;
    const current = { ...rating.after, rated_at: endedAt };
    await db
      .insertInto('ratings')
      .values({ player_id: playerId, game, ...current })
      .onConflict((conflict) => conflict.columns(['player_id', 'game']).doUpdateSet(current))
      .execute();
  }
}
