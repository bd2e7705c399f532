// How a match ends, in any game.
import type { ForfeitCause, GameTypes, Result, TableMove, Transition } from './rules.ts';

export interface ForfeitEvent {
  type: 'forfeit';
  seat: number;
  cause: ForfeitCause | 'timeout';
}

export interface EndEvent extends Pick<Result, 'winners' | 'ending'> {
  type: 'end';
}

/** What a game adds to its `end` event. */
type Tally<G extends GameTypes> = Omit<Extract<G['event'], EndEvent>, keyof EndEvent>;

/** Turns scores into places. A seat's place is one more than the number of seats with a higher score. */
export function placesBy(scores: number[]): number[] {
  const sorted = [...scores].sort((a, b) => b - a);
  return scores.map((own) => 1 + sorted.indexOf(own));
}

interface EndingRules<G extends GameTypes> {
  tally?(end: G['state']): Tally<G>;
  /** The places by seat. The default assumes two seats, which tie if neither has won. */
  places?(end: G['state'], winners: number[]): number[];
}

/** Ends a match: sets the state's `result`, and adds the matching events. */
export class Endings<G extends GameTypes> {
  constructor(private readonly own: EndingRules<G> = {}) {}

  resultOf(end: G['state'], winners: number[], ending: string): Result {
    const places =
      this.own.places?.(end, winners) ?? placesBy([0, 1].map((seat) => +winners.includes(seat)));
    return { winners, ending, places };
  }

  /** The `end` event for a final state and its result. */
  eventOf(end: G['state'], { winners, ending }: Result): G['event'] {
    const event: EndEvent = { type: 'end', winners, ending };
    return { ...event, ...this.own.tally?.(end) };
  }

  /** Ends the match after the transition `last`. An empty `winners` is a draw. */
  after(last: Transition<G>, winners: number[], ending: string): Transition<G> {
    const state = { ...last.state, result: this.resultOf(last.state, winners, ending) };
    return { state, events: [...last.events, this.eventOf(state, state.result)] };
  }

  /** Unless winners are named, the other of two seats wins. */
  forfeit(
    state: G['state'],
    seat: number,
    cause: ForfeitEvent['cause'],
    winners = [1 - seat],
  ): Transition<G> {
    const event: ForfeitEvent = { type: 'forfeit', seat, cause };
    return this.after({ state, events: [event] }, winners, cause);
  }

  abandon(state: G['state']): Transition<G> {
    return this.after({ state, events: [] }, [], 'abandoned');
  }

  /** Applies a table's move in a two-player game where a single timeout loses the match. */
  byTable(state: G['state'], move: TableMove): Transition<G> {
    if (move.type === 'abandon') return this.abandon(state);
    return this.forfeit(state, move.seat, move.type === 'timeout' ? 'timeout' : move.cause);
  }
}
