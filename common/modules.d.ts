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
