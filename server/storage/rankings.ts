// Reads each kind of ranking. Banned players are left out, and keep their rows.
import { type Expression, sql } from 'kysely';
import { SIZES } from '../../common/limits.ts';
import { afterIdling, type Rating, SETTLED_DEVIATION, shownRating } from '../../common/ratings.ts';
import type { BestScore, RankingKind, RankingRow, ShownRating } from '../../common/standings.ts';
import { type PlayerRow, playerOf, selectPlayers } from './playerRows.ts';
import type { Database, Schema } from './schema.ts';

/** Each ranking's table, the column that it descends by, and the columns that break a tie. */
const RANKINGS = {
  rating: { table: 'ratings', by: 'rating', thenBy: ['rated_at', 'player_id'] },
  score: { table: 'best_scores', by: 'score', thenBy: ['ended_at', 'match_id'] },
  wins: { table: 'win_counts', by: 'wins', thenBy: ['won_at', 'player_id'] },
} as const satisfies Record<RankingKind, object>;

export const RATING = ['rating', 'deviation', 'volatility', 'matches', 'rated_at'] as const;

export function shown(rating: Rating & { rated_at: unknown }, now: number): ShownRating {
  const { deviation } = afterIdling(rating, now - Number(rating.rated_at));
  return {
    rating: shownRating(rating),
    provisional: deviation > SETTLED_DEVIATION,
    ratedMatches: rating.matches,
  };
}

export const BEST = ['score', 'match_id', 'ended_at'] as const;

export function bestOf(row: { score: number; match_id: string; ended_at: number }): BestScore {
  return { score: row.score, matchId: row.match_id, endedAt: Number(row.ended_at) };
}

export async function topPlayers(
  db: Database,
  kind: RankingKind,
  game: string,
  now: number,
): Promise<RankingRow[]> {
  const { table, by, thenBy } = RANKINGS[kind];
  const ranked = sql<{ player_id: string; game: string }>`${sql.table(table)}`.as('ranked');
  const rows = await selectPlayers(db)
    .innerJoin(ranked, 'ranked.player_id', 'players.id')
    .selectAll('ranked')
    .where('game', '=', game)
    .where('players.id', 'not in', db.selectFrom('bans').select('player_id'))
    .orderBy(sql.ref(`ranked.${by}`), 'desc')
    .orderBy(sql.join(thenBy.map((column) => sql.ref(`ranked.${column}`))))
    .limit(SIZES.rankedPlayers)
    .$castTo<PlayerRow & Schema[typeof table]>()
    .execute();
  return rows.map((row) => {
    const player = playerOf(row);
    if ('wins' in row) return { player, rankedWins: row.wins };
    return { player, ...('score' in row ? bestOf(row) : shown(row, now)) };
  });
}

/** A player's rank, in the order of `topPlayers`. Null for a banned player. */
export async function rankOf(
  db: Database,
  kind: RankingKind,
  playerId: string,
  game: string,
): Promise<number | null> {
  const { table, by, thenBy } = RANKINGS[kind];
  const columns = (row: string, names: readonly string[]): Expression<unknown> =>
    sql`(${sql.join(names.map((column) => sql.ref(`${row}.${column}`)))})`;
  const [own, other] = [columns('own', [by]), columns('other', [by])];
  const isTiedAhead = sql`${other} = ${own} and ${columns('other', thenBy)} < ${columns('own', thenBy)}`;
  const count = (condition: Expression<unknown>): Expression<unknown> =>
    sql`(select count(*) from ${sql.table(table)} other where other.game = own.game and ${condition})`;
  // Those ahead are counted in the index alone, and the few who are banned are taken off afterwards.
  const { rows } = await sql<{ rank: number }>`select
      1 + ${count(sql`${other} > ${own}`)} + ${count(isTiedAhead)} - (
        select count(*) from bans cross join ${sql.table(table)} other
        where other.player_id = bans.player_id and other.game = own.game
          and (${other} > ${own} or ${isTiedAhead})
      ) as rank
    from ${sql.table(table)} own
    where own.player_id = ${playerId} and own.game = ${game}
      and not exists (select 1 from bans where player_id = ${playerId})`.execute(db);
  return Number(rows[0]?.rank) || null;
}
