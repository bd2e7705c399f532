// The matches that two players play against each other in one round.

export interface Series {
  bestOf: number;
  /** Finished matches, drawn ones included. */
  played: number;
  /** Matches won, by player id. A player without a win is left out. */
  wins: Record<string, number>;
}

/** `winnerId` is undefined for a draw. */
export function withMatch(series: Series, winnerId: string | undefined): Series {
  const { played, wins } = series;
  const won = winnerId && { [winnerId]: (wins[winnerId] ?? 0) + 1 };
  return { ...series, played: played + 1, wins: { ...wins, ...won } };
}

/** Whether all matches are played, or the leader cannot be caught. */
export function isDecided({ bestOf, played, wins }: Series): boolean {
  const [one = 0, other = 0] = Object.values(wins);
  return played >= bestOf || Math.abs(one - other) > bestOf - played;
}
