import glicko2 from 'glicko2';
import { DAY_MS } from './limits.ts';

export interface Rating {
  rating: number;
  deviation: number;
  volatility: number;
  matches: number;
}

export const FIRST_RATING: Rating = { rating: 1500, deviation: 350, volatility: 0.06, matches: 0 };
/** A rating with a larger deviation is shown as provisional. */
export const SETTLED_DEVIATION = 110;

const TAU = 0.5;
/** Rating points to one unit of Glicko-2's own scale. */
const SCALE = 173.7178;

/** The whole number that people see; 0 for a player who has no rating. */
export function shownRating(rating: Rating | null | undefined): number {
  return rating ? Math.round(rating.rating) : 0;
}

/** One rating period. A score is 1 for a win, 0 for a loss and 0.5 for a tie. */
export function afterPeriod(own: Rating, results: { opponent: Rating; score: number }[]): Rating {
  const system = new glicko2.Glicko2({ tau: TAU });
  const player = system.makePlayer(own.rating, own.deviation, own.volatility);
  // The library's own batch update rates the opponents too, one after another.
  for (const { opponent, score } of results) {
    player.addResult(
      system.makePlayer(opponent.rating, opponent.deviation, opponent.volatility),
      score,
    );
  }
  player.update_rank();
  return {
    rating: player.getRating(),
    deviation: Math.min(player.getRd(), FIRST_RATING.deviation),
    volatility: player.getVol(),
    matches: own.matches + 1,
  };
}

/** Each whole day without a rated match is an empty period, which makes the rating less certain. */
export function afterIdling(own: Rating, idleMs: number): Rating {
  const periods = Math.max(0, Math.floor(idleMs / DAY_MS));
  const deviation = Math.sqrt(own.deviation ** 2 + periods * (own.volatility * SCALE) ** 2);
  return { ...own, deviation: Math.min(deviation, FIRST_RATING.deviation) };
}
