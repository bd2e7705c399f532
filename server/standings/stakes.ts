// What a match is played for. The queue gives a player one quick match at a time, so the ratings
// that are frozen at its start are still the current ones at its end.
import { gameNamed } from '../../common/games/index.ts';
import { DAY_MS } from '../../common/limits.ts';
import type { Result } from '../../common/rules.ts';
import type { Outcome } from '../../common/standings.ts';
import { isHouse, type Visibility } from '../../common/wire.ts';
import type { Services } from '../services.ts';
import type { Part } from '../storage/parts.ts';
import { playersOf, type TableRow } from '../table/row.ts';
import type { Match } from '../table/Table.ts';
import { afterIdling, afterPeriod, FIRST_RATING, type Rating, shownRating } from './glicko.ts';

/** Rated matches between the same players within a day. Later ones are friendly. */
const RATED_REPEATS = 3;

interface Stakes {
  /** By seat, the ratings to show. */
  shown: number[];
  /** Null for an unrated match. */
  ratings: Rating[] | null;
  /** Whether it is rated, and the players' first such meeting within a day. */
  isFull: boolean;
}

export async function stakesOf(row: TableRow, { storage, clock }: Services): Promise<Stakes> {
  const players = playersOf(row);
  const ids = players.map(({ id }) => id);
  const now = clock.date();
  const stored = await storage.standings.ratingsOf(ids, row.game);
  const mayBeRated = row.terms.quick && players.length > 1 && !players.some(({ bot }) => bot);
  const meetings =
    mayBeRated && (await storage.standings.ratedMeetings(ids, row.game, now - DAY_MS));
  if (meetings === false || meetings >= RATED_REPEATS)
    return { shown: stored.map(shownRating), ratings: null, isFull: false };

  const ratings = stored.map((own) => (own ? afterIdling(own, now - own.ratedAt) : FIRST_RATING));
  return { shown: ratings.map(shownRating), ratings, isFull: meetings === 0 };
}

/** Null for an unrated match, and for one that nobody won. */
function ratingsAfter({ ratings }: Match, { winners }: Result): Rating[] | null {
  if (!ratings || winners.length === 0) return null;
  const points = (seat: number): number => Number(winners.includes(seat));
  return ratings.map((own, seat) => {
    const results = ratings.map((opponent, other) => ({
      opponent,
      score: (1 + points(seat) - points(other)) / 2,
    }));
    return afterPeriod(own, results.toSpliced(seat, 1));
  });
}

export function ratingChanges(match: Match, result: Result): number[] {
  return (ratingsAfter(match, result) ?? []).map(
    (after, seat) => shownRating(after) - shownRating(match.ratings?.[seat]),
  );
}

function outcomeOf({ winners, ending }: Result, seat: number): Outcome {
  if (ending === 'abandoned') return 'unfinished';
  return winners.includes(seat) ? 'won' : 'lost';
}

/** `end` is the state that has the result. */
export function partsOf(match: Match, end: object, result: Result, visibility: Visibility): Part[] {
  const { rules, keeper } = gameNamed(match.game);
  const ratings = ratingsAfter(match, result);
  const parts = match.players.map(({ id, bot }, seat): Part => {
    const [before, after] = [match.ratings?.[seat], ratings?.[seat]];
    return {
      playerId: id,
      game: match.game,
      outcome: outcomeOf(result, seat),
      isPublic: visibility === 'public',
      rating: before && after ? { before, after } : null,
      score: rules.score?.(end) ?? null,
      isRanked: !bot,
      reward: keeper && ((holdings) => keeper.afterMatch(holdings, end, seat)),
    };
  });
  return parts.filter(({ playerId }) => !isHouse({ id: playerId }));
}
