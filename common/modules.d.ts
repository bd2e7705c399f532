declare module 'glicko2' {
  interface Player {
    addResult(opponent: Player, score: number): void;
    update_rank(): void;
    getRating(): number;
    getRd(): number;
    getVol(): number;
  }
  const glicko2: {
    Glicko2: new (settings: {
      tau: number;
    }) => {
      makePlayer(rating: number, deviation: number, volatility: number): Player;
    };
  };
  export default glicko2;
}

declare module 'edmonds-blossom-fixed' {
  /** A maximum weight matching: for each vertex its mate, or -1. */
  export default function blossom(
    edges: [one: number, other: number, weight: number][],
    matchAsManyAsPossible: boolean,
  ): number[];
}
