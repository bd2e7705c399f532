/** A table of bots, on whichever kind of server. */
export interface Duel {
  /** False before the first match too. */
  readonly isPlaying: boolean;
  /** Resolves when every seat sees a new match. */
  start(): Promise<void>;
  /** Makes the next move. Resolves with the milliseconds from its request to the opponent's state. */
  move(): Promise<number>;
}
