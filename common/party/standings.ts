// A party's points and ranks, derived from the results of its tables.
import { placesBy } from '../endings.ts';
import { isHouse } from '../house.ts';

const POINTS_FOR_A_WIN = 10;

/** A finished match. Its lists are by seat, and include the house. */
export interface TableResult {
  matchId: string;
  endedAt: number;
  playerIds: string[];
  places: number[];
  /** Only in a game with a score. */
  score: number | null;
}

/** How one player did in a round. */
export interface Finish {
  playerId: string;
  result: TableResult;
  /** Among `opponents` + 1: the table's players, or in a solo game all who finished the round. */
  place: number;
  opponents: number;
  /** Whether nobody did better, and somebody did worse. */
  hasWon: boolean;
  points: number;
}

function finishesAmong(
  field: { playerId: string; result: TableResult; place: number }[],
): Finish[] {
  const opponents = field.length - 1;
  return field.map((own) => {
    const beaten = field.filter(({ place }) => place > own.place).length;
    const tied = field.filter(({ place }) => place === own.place).length - 1;
    // The only one to finish a solo game has lost to nobody.
    const share = opponents > 0 ? (beaten + tied / 2) / opponents : 1;
    const hasWon = own.place === 1 && (beaten > 0 || opponents === 0);
    return { ...own, opponents, hasWon, points: Math.round(POINTS_FOR_A_WIN * share) };
  });
}

/** The finishes of one round, the house's included. */
export function finishesOf(results: TableResult[]): Finish[] {
  const solos = results.filter(({ playerIds }) => playerIds.length === 1);
  const soloPlaces = placesBy(solos.map(({ score }) => score ?? 0));
  const fields = results
    .filter(({ playerIds }) => playerIds.length > 1)
    .map((result) =>
      result.playerIds.map((playerId, seat) => ({
        playerId,
        result,
        place: result.places[seat] ?? 1,
      })),
    );
  const soloField = solos.map((result, at) => ({
    playerId: result.playerIds[0] as string,
    result,
    place: soloPlaces[at] ?? 1,
  }));
  return [...fields, soloField].flatMap(finishesAmong);
}

export interface Tally {
  points: number;
  matches: number;
  wins: number;
}

export const NO_TALLY: Tally = { points: 0, matches: 0, wins: 0 };

/** By player, the totals after adding one round's finishes. The house has none. */
export function withFinishes(
  before: ReadonlyMap<string, Tally>,
  finishes: Finish[],
): Map<string, Tally> {
  const totals = new Map(before);
  for (const { playerId, points, hasWon } of finishes) {
    if (isHouse({ id: playerId })) continue;
    const own = totals.get(playerId) ?? NO_TALLY;
    totals.set(playerId, {
      points: own.points + points,
      matches: own.matches + 1,
      wins: own.wins + Number(hasWon),
    });
  }
  return totals;
}
