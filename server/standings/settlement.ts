// What a finished match does to its players' ratings, histories and holdings.
import { isEarlyWin } from '../../common/earlyWin.ts';
import { gameNamed } from '../../common/games/index.ts';
import { isHouse } from '../../common/house.ts';
import type { Result } from '../../common/rules.ts';
import type { Outcome } from '../../common/standings.ts';
import type { Visibility } from '../../common/wire.ts';
import type { Part } from '../storage/parts.ts';
import type { Match } from '../table/Table.ts';
import { afterPeriod, type Rating, shownRating } from './glicko.ts';

export function endedInEarlyWin({ game, step, turns }: Match): boolean {
  return isEarlyWin(gameNamed(game).rules, step, turns);
}

/** Null for an unrated match, and for one that nobody won. */
function ratingsAfter(match: Match, { winners }: Result): Rating[] | null {
  const { ratings } = match;
  if (!ratings || winners.length === 0) return null;
  const points = (seat: number): number => Number(winners.includes(seat));
  return ratings.map((own, seat) => {
    if (winners.includes(seat) && endedInEarlyWin(match)) return own;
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

/** `match` is at the step that has the result. */
export function partsOf(match: Match, result: Result, visibility: Visibility): Part[] {
  const { rules, keeper } = gameNamed(match.game);
  const end = match.step.state;
  const isEarly = endedInEarlyWin(match);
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
      reward: keeper && ((holdings) => keeper.afterMatch(holdings, end, seat, isEarly)),
    };
  });
  return parts.filter(({ playerId }) => !isHouse({ id: playerId }));
}
