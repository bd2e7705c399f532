// Decides whether a match is rated. The queue gives a player one quick match at a time, so the
// ratings that are saved at its start are still current at its end.
import { DAY_MS } from '../../common/limits.ts';
import { afterIdling, FIRST_RATING, type Rating, shownRating } from '../../common/ratings.ts';
import { playersOf, type TableRow } from '../storage/tableRow.ts';

import { policyOf } from './policy.ts';
import type { TableStore } from './TableStore.ts';

/** The most rated matches between the same players within a day. Further ones are unrated. */
const RATED_REPEATS = 3;

interface Stakes {
  /** By seat, the ratings to show. */
  shown: number[];
  /** Null for an unrated match. */
  ratings: Rating[] | null;
  /** Whether it is rated, and the players' first such meeting within a day. */
  isFull: boolean;
}

export async function stakesOf(row: TableRow, store: TableStore, now: number): Promise<Stakes> {
  const players = playersOf(row);
  const ids = players.map(({ id }) => id);
  const stored = await store.standings.ratingsOf(ids, row.game);
  const mayBeRated =
    policyOf(row).mayBeRated && players.length > 1 && !players.some(({ bot }) => bot);
  const meetings = mayBeRated && (await store.standings.ratedMeetings(ids, row.game, now - DAY_MS));
  if (meetings === false || meetings >= RATED_REPEATS)
    return { shown: stored.map(shownRating), ratings: null, isFull: false };

  const ratings = stored.map((own) => (own ? afterIdling(own, now - own.ratedAt) : FIRST_RATING));
  return { shown: ratings.map(shownRating), ratings, isFull: meetings === 0 };
}
