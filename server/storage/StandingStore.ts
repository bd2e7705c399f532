import { type Expression, sql } from 'kysely';
import { housePlayer, isHouse } from '../../common/house.ts';
import { SIZES } from '../../common/limits.ts';
import { afterIdling, type Rating, SETTLED_DEVIATION, shownRating } from '../../common/ratings.ts';
import type {
  BestScore,
  GameStanding,
  HistoryPage,
  Outcome,
  RankedPlayer,
  ScoredPlayer,
  ShownRating,
} from '../../common/standings.ts';
import { DELETED_PLAYER, type Player } from '../../common/wire.ts';
import { playerOf, selectPlayers } from './playerRows.ts';
import type { Attempt, Database } from './schema.ts';

const RATING = ['rating', 'deviation', 'volatility', 'matches', 'rated_at'] as const;

function shown(rating: Rating & { rated_at: unknown }, now: number): ShownRating {
  const { deviation } = afterIdling(rating, now - Number(rating.rated_at));
  return {
    rating: shownRating(rating),
    provisional: deviation > SETTLED_DEVIATION,
    ratedMatches: rating.matches,
  };
}

const BEST = ['score', 'match_id', 'ended_at'] as const;

function bestOf(row: { score: number; match_id: string; ended_at: number }): BestScore {
  return { score: row.score, matchId: row.match_id, endedAt: Number(row.ended_at) };
}

async function ratingHistoryOf(db: Database, playerId: string, game: string): Promise<number[]> {
  const latest = await db
    .selectFrom('outcomes')
    .select(['rating_before', 'rating_after'])
    .where('player_id', '=', playerId)
    .where('game', '=', game)
    .where('rating_after', 'is not', null)
    .orderBy('ended_at', 'desc')
    .limit(SIZES.graphMatches)
    .execute();
  const oldest = latest.at(-1);
  return oldest
    ? [oldest.rating_before, ...latest.reverse().map(({ rating_after }) => rating_after)].map(
        Number,
      )
    : [];
}

/** The sort column and the tie-breaker of each kind of ranking. */
const RANKINGS = {
  ratings: { by: 'rating', thenBy: ['rated_at', 'player_id'] },
  best_scores: { by: 'score', thenBy: ['ended_at', 'match_id'] },
} as const;

/** A player's rank, in the order of `rankings` and `bestScores`. Null for a banned player. */
async function rankOf(
  db: Database,
  table: keyof typeof RANKINGS,
  playerId: string,
  game: string,
): Promise<number | null> {
  const { by, thenBy } = RANKINGS[table];
  const figure = (row: string): Expression<unknown> => sql.ref(`${row}.${by}`);
  const tieBreak = (row: string): Expression<unknown> =>
    sql`(${sql.join(thenBy.map((column) => sql.ref(`${row}.${column}`)))})`;
  const { rows } = await sql<{ rank: number }>`select count(*) as rank
    from ${sql.table(table)} own join ${sql.table(table)} other
      on other.game = own.game and ${figure('other')} >= ${figure('own')}
    where own.player_id = ${playerId} and own.game = ${game}
      and (${figure('other')} > ${figure('own')} or ${tieBreak('other')} <= ${tieBreak('own')})
      and own.player_id not in (select player_id from bans)
      and other.player_id not in (select player_id from bans)`.execute(db);
  return Number(rows[0]?.rank) || null;
}

/** Looks up players' current details by id. A match holds only the names that they had then. */
async function lookUp(db: Database, ids: string[]): Promise<(id: string) => Player> {
  const rows =
    ids.length > 0 ? await selectPlayers(db).where('players.id', 'in', ids).execute() : [];
  const players = new Map(rows.map((row) => [row.id, playerOf(row)]));
  return (id) =>
    isHouse({ id }) ? { ...housePlayer(0), id } : (players.get(id) ?? DELETED_PLAYER);
}

/** Reads ratings, rankings and match history. `playerResults.ts` writes them with each result. */
export class StandingStore {
  constructor(private readonly attempt: Attempt) {}

  /** In the order of the ids; null for a player without a rating. */
  async ratingsOf(ids: string[], game: string): Promise<((Rating & { ratedAt: number }) | null)[]> {
    const rows = await this.attempt((db) =>
      db
        .selectFrom('ratings')
        .selectAll()
        .where('player_id', 'in', ids)
        .where('game', '=', game)
        .execute(),
    );
    return ids.map((id) => {
      const row = rows.find(({ player_id }) => player_id === id);
      if (!row) return null;
      const { rating, deviation, volatility, matches } = row;
      return { rating, deviation, volatility, matches, ratedAt: Number(row.rated_at) };
    });
  }

  /** How many rated matches since then had two or more of these players in them. */
  async ratedMeetings(ids: string[], game: string, since: number): Promise<number> {
    const meetings = await this.attempt((db) =>
      db
        .selectFrom('outcomes')
        .select('match_id')
        .where('player_id', 'in', ids)
        .where('ended_at', '>', since)
        .where('game', '=', game)
        .where('rating_after', 'is not', null)
        .groupBy('match_id')
        .having(({ fn }) => fn.countAll(), '>', 1)
        .execute(),
    );
    return meetings.length;
  }

  async rankings(game: string, now: number): Promise<RankedPlayer[]> {
    const rows = await this.attempt((db) =>
      selectPlayers(db)
        .innerJoin('ratings', 'ratings.player_id', 'players.id')
        .select(RATING)
        .where('game', '=', game)
        .where('players.id', 'not in', db.selectFrom('bans').select('player_id'))
        .orderBy('rating', 'desc')
        .orderBy('rated_at')
        .orderBy('ratings.player_id')
        .limit(SIZES.rankedPlayers)
        .execute(),
    );
    return rows.map((row) => ({ player: playerOf(row), ...shown(row, now) }));
  }

  async bestScores(game: string): Promise<ScoredPlayer[]> {
    const rows = await this.attempt((db) =>
      selectPlayers(db)
        .innerJoin('best_scores', 'best_scores.player_id', 'players.id')
        .select(BEST)
        .where('game', '=', game)
        .where('players.id', 'not in', db.selectFrom('bans').select('player_id'))
        .orderBy('score', 'desc')
        .orderBy('ended_at')
        .orderBy('match_id')
        .limit(SIZES.rankedPlayers)
        .execute(),
    );
    return rows.map((row) => ({ player: playerOf(row), ...bestOf(row) }));
  }

  gamesOf(playerId: string, now: number): Promise<GameStanding[]> {
    return this.attempt(async (db) => {
      const counts = await db
        .selectFrom('outcomes')
        .select(({ fn }) => ['game', 'outcome', fn.countAll().as('count')])
        .where('player_id', '=', playerId)
        .groupBy(['game', 'outcome'])
        .execute();
      const ratings = await db
        .selectFrom('ratings')
        .select(['game', ...RATING])
        .where('player_id', '=', playerId)
        .execute();
      const bests = await db
        .selectFrom('best_scores')
        .select(['game', ...BEST])
        .where('player_id', '=', playerId)
        .execute();

      const games = [...new Set(counts.map(({ game }) => game))].sort();
      return Promise.all(
        games.map(async (game) => {
          const times = (outcome: Outcome): number =>
            Number(counts.find((row) => row.game === game && row.outcome === outcome)?.count ?? 0);
          const rating = ratings.find((row) => row.game === game);
          const best = bests.find((row) => row.game === game);
          const ratingHistory = rating ? await ratingHistoryOf(db, playerId, game) : [];
          return {
            game,
            wins: times('won'),
            losses: times('lost'),
            rating: rating ? shown(rating, now) : null,
            best: best ? bestOf(best) : null,
            rank: await rankOf(db, best ? 'best_scores' : 'ratings', playerId, game),
            ratingHistory,
          };
        }),
      );
    });
  }

  history(
    playerId: string,
    page: number,
    { withPrivate }: { withPrivate: boolean },
  ): Promise<HistoryPage> {
    return this.attempt(async (db) => {
      const own = db
        .selectFrom('outcomes')
        .where('player_id', '=', playerId)
        .$if(!withPrivate, (query) => query.where('public', '=', 1));
      const { count } = await own
        .select(({ fn }) => fn.countAll().as('count'))
        .executeTakeFirstOrThrow();
      const rows = await own
        .innerJoin('matches', 'matches.id', 'outcomes.match_id')
        .innerJoin('results', 'results.match_id', 'outcomes.match_id')
        .selectAll('outcomes')
        .select(['matches.players', 'results.ending'])
        .orderBy('outcomes.ended_at', 'desc')
        .orderBy('outcomes.match_id')
        .limit(SIZES.historyPage)
        .offset((page - 1) * SIZES.historyPage)
        .execute();

      const opponentIds = ({ players }: { players: string }): string[] =>
        (JSON.parse(players) as Player[]).map(({ id }) => id).filter((id) => id !== playerId);
      const playerWith = await lookUp(db, rows.flatMap(opponentIds));
      const matches = rows.map((row) => ({
        id: row.match_id,
        game: row.game,
        endedAt: Number(row.ended_at),
        outcome: row.outcome as Outcome,
        ending: row.ending,
        opponents: opponentIds(row).map(playerWith),
        ratings:
          row.rating_after === null
            ? null
            : { before: Number(row.rating_before), after: row.rating_after },
        score: row.score,
      }));
      return { matches, page, pages: Math.max(1, Math.ceil(Number(count) / SIZES.historyPage)) };
    });
  }
}
