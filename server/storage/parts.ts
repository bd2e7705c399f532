import type { Outcome } from '../../common/standings.ts';
import { type Rating, shownRating } from '../standings/glicko.ts';
import { writeReward } from './HoldingStore.ts';
import type { Database } from './schema.ts';

/** One player's part in a finished match. */
export interface Part {
  playerId: string;
  game: string;
  outcome: Outcome;
  isPublic: boolean;
  rating: { before: Rating; after: Rating } | null;
  score: number | null;
  /** Whether the score can enter the rankings. */
  isRanked: boolean;
  /** Given the player's holdings as they are at the commit. */
  reward?(holdings: object): object;
}

/** An equal score leaves the earlier match standing. */
async function writeBest(
  db: Database,
  part: Part,
  matchId: string,
  endedAt: number,
): Promise<void> {
  const { playerId, game, score, isRanked } = part;
  if (!score || !isRanked) return;
  const best = { score, match_id: matchId, ended_at: endedAt };
  await db
    .insertInto('best_scores')
    .values({ player_id: playerId, game, ...best })
    .onConflict((conflict) =>
      conflict
        .columns(['player_id', 'game'])
        .doUpdateSet(best)
        .where('best_scores.score', '<', score),
    )
    .execute();
}

async function writeRating(
  db: Database,
  { playerId, game, rating }: Part,
  endedAt: number,
): Promise<void> {
  // An early win counts as no match, and must not put a newcomer in the rankings.
  if (!rating || rating.after.matches === rating.before.matches) return;
  const current = { ...rating.after, rated_at: endedAt };
  await db
    .insertInto('ratings')
    .values({ player_id: playerId, game, ...current })
    .onConflict((conflict) => conflict.columns(['player_id', 'game']).doUpdateSet(current))
    .execute();
}

/** Runs in the transaction that stores the result. */
export async function writeParts(
  db: Database,
  matchId: string,
  endedAt: number,
  parts: Part[],
): Promise<void> {
  const outcomes = parts.map(({ playerId, game, outcome, isPublic, rating, score }) => ({
    match_id: matchId,
    player_id: playerId,
    game,
    outcome,
    public: Number(isPublic),
    rating_before: rating && shownRating(rating.before),
    rating_after: rating && shownRating(rating.after),
    score,
    ended_at: endedAt,
  }));
  if (outcomes.length > 0) await db.insertInto('outcomes').values(outcomes).execute();

  for (const part of parts) {
    await writeRating(db, part, endedAt);
    await writeBest(db, part, matchId, endedAt);
    if (part.reward) await writeReward(db, part, part.reward);
  }
}
