import { type Rating, shownRating } from '../../common/ratings.ts';
import type { Outcome } from '../../common/standings.ts';
import type { Reward } from './InventoryStore.ts';
import type { Database } from './schema.ts';

/** What a finished match means for one player. */
export interface PlayerResult {
  playerId: string;
  game: string;
  outcome: Outcome;
  /** From 1; null for an unfinished match. */
  place: number | null;
  isPublic: boolean;
  rating: { before: Rating; after: Rating } | null;
  score: number | null;
  /** Whether the score can enter the rankings. */
  isRanked: boolean;
  /** Whether this is a win that counts in a ranking by wins. */
  isCountedWin: boolean;
  /** The step of a ladder that this result beats. */
  beatenStep: number | null;
  /** Only in a game with an inventory. */
  reward: Reward | null;
}

/** Stores a new best score. After an equal score, the earlier match is kept. */
async function writeBest(
  db: Database,
  result: PlayerResult,
  matchId: string,
  endedAt: number,
): Promise<void> {
  const { playerId, game, score, isRanked } = result;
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
  { playerId, game, rating }: PlayerResult,
  endedAt: number,
): Promise<void> {
  // An early win is not counted as a rated match, and must not put a newcomer in the rankings.
  if (!rating || rating.after.matches === rating.before.matches) return;
  const current = { ...rating.after, rated_at: endedAt };
  await db
    .insertInto('ratings')
    .values({ player_id: playerId, game, ...current })
    .onConflict((conflict) => conflict.columns(['player_id', 'game']).doUpdateSet(current))
    .execute();
}

async function writeWin(
  db: Database,
  { playerId, game, isCountedWin }: PlayerResult,
  endedAt: number,
): Promise<void> {
  if (!isCountedWin) return;
  await db
    .insertInto('win_counts')
    .values({ player_id: playerId, game, wins: 1, won_at: endedAt })
    .onConflict((conflict) =>
      conflict
        .columns(['player_id', 'game'])
        .doUpdateSet((eb) => ({ wins: eb('win_counts.wins', '+', 1), won_at: endedAt })),
    )
    .execute();
}

/** A win over an earlier opponent changes nothing. */
async function writeLadder(
  db: Database,
  { playerId, game, beatenStep }: PlayerResult,
): Promise<void> {
  if (!beatenStep) return;
  await db
    .insertInto('ladders')
    .values({ player_id: playerId, game, beaten: beatenStep })
    .onConflict((conflict) =>
      conflict
        .columns(['player_id', 'game'])
        .doUpdateSet({ beaten: beatenStep })
        .where('ladders.beaten', '<', beatenStep),
    )
    .execute();
}

/** Runs in the transaction that stores the result. */
export async function writePlayerResults(
  db: Database,
  matchId: string,
  endedAt: number,
  results: PlayerResult[],
): Promise<void> {
  const outcomes = results.map(
    ({ playerId, game, outcome, place, isPublic, rating, score, isCountedWin }) => ({
      match_id: matchId,
      player_id: playerId,
      game,
      outcome,
      public: Number(isPublic),
      rating_before: rating && shownRating(rating.before),
      rating_after: rating && shownRating(rating.after),
      score,
      place,
      counted_win: isCountedWin ? 1 : 0,
      ended_at: endedAt,
    }),
  );
  if (outcomes.length === 0) return;
  await db.insertInto('outcomes').values(outcomes).execute();
  // Rows are locked in the order of their ids, so that two servers cannot deadlock.
  const tallies = outcomes
    .map(({ player_id, game, outcome, public: flag }) => ({
      player_id,
      game,
      outcome,
      public: flag,
      matches: 1,
    }))
    .sort((one, other) => (one.player_id < other.player_id ? -1 : 1));
  await db
    .insertInto('tallies')
    .values(tallies)
    .onConflict((conflict) =>
      conflict
        .columns(['player_id', 'game', 'outcome', 'public'])
        .doUpdateSet((eb) => ({ matches: eb('tallies.matches', '+', 1) })),
    )
    .execute();

  for (const result of results) {
    await writeRating(db, result, endedAt);
    await writeBest(db, result, matchId, endedAt);
    await writeWin(db, result, endedAt);
    await writeLadder(db, result);
  }
}
