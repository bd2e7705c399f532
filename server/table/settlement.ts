// What a finished match does to its players' rankings, histories and inventories.
import { isEarlyWin } from '../../common/earlyWin.ts';
import { isHouse } from '../../common/house.ts';
import { afterPeriod, type Rating, shownRating } from '../../common/ratings.ts';
import type { Result } from '../../common/rules.ts';
import type { Outcome } from '../../common/standings.ts';
import type { PlayerResult } from '../storage/playerResults.ts';
import type { Match, Position } from './Match.ts';
import { policyOf } from './policy.ts';
import type { ServedGame } from './ServedGame.ts';
import { inventoryOf } from './seating.ts';
import { isCountedWin, type MatchContext } from './stakes.ts';

/** Null for an unrated or abandoned match. Winners tie with each other, and so do all the others. */
function ratingsAfter({ ratings }: Match, result: Result, isEarly: boolean): Rating[] | null {
  if (!ratings || result.ending === 'abandoned') return null;
  const points = (seat: number): number => Number(result.winners.includes(seat));
  return ratings.map((own, seat) => {
    if (isEarly && points(seat)) return own;
    const results = ratings.map((opponent, other) => ({
      opponent,
      score: (1 + points(seat) - points(other)) / 2,
    }));
    return afterPeriod(own, results.toSpliced(seat, 1));
  });
}

/** By seat; empty unless the match has ended and was rated. */
export function ratingChanges(match: Match): number[] {
  const { result, ratings } = match;
  const after = result && ratingsAfter(match, result, match.isEarlyWin);
  return (after ?? []).map((rating, seat) => shownRating(rating) - shownRating(ratings?.[seat]));
}

function outcomeOf({ winners, places, ending }: Result, seat: number): Outcome {
  if (ending === 'abandoned') return 'unfinished';
  if (winners.includes(seat)) return 'won';
  return winners.length === 0 && places.length > 1 && places[seat] === 1 ? 'drawn' : 'lost';
}

/** One for each player but the house. `end` is the position that has the result. */
export async function playerResults(
  game: ServedGame,
  match: Match,
  end: Position,
  context: MatchContext,
): Promise<PlayerResult[]> {
  const { rules, start } = match;
  const { row, store } = context;
  const { state } = end.step;
  const result = rules.result(state) as Result;
  const isEarly = isEarlyWin(rules, end.step, end.turns);
  const ratings = ratingsAfter(match, result, isEarly);
  const results: PlayerResult[] = [];
  for (const [seat, player] of start.players.entries()) {
    if (isHouse(player)) continue;
    const owner = { playerId: player.id, game: game.name };
    const [before, after] = [match.ratings?.[seat], ratings?.[seat]];
    const inventory = policyOf(row).usesInventories && (await inventoryOf(game, player, store));
    const paid = inventory && game.inventory?.afterMatch(inventory, state, seat, isEarly);
    const outcome = outcomeOf(result, seat);
    results.push({
      ...owner,
      outcome,
      place: outcome === 'unfinished' ? null : (result.places[seat] ?? null),
      isPublic: row.visibility === 'public',
      rating: before && after ? { before, after } : null,
      score: rules.score?.(state) ?? null,
      // A score with a stock inventory is not the player's own best.
      isRanked: !player.bot && policyOf(row).usesInventories,
      isCountedWin: outcome === 'won' && (await isCountedWin(game, match, end, seat, context)),
      beatenStep: (outcome === 'won' && !isEarly && row.settings.ladderStep) || null,
      reward: inventory && paid ? { ...owner, before: inventory, after: paid } : null,
    });
  }
  return results;
}
