// How a match ends, in any game.
import type { ForfeitCause, GameTypes, Result, Transition } from './rules.ts';

export interface ForfeitEvent {
  type: 'forfeit';
  seat: number;
  cause: ForfeitCause | 'timeout';
}

export interface EndEvent extends Result {
  type: 'end';
}

/** What a game adds to its `end` event. */
type Tally<G extends GameTypes> = Omit<Extract<G['event'], EndEvent>, keyof EndEvent>;

/** Gives a state its `result`, and makes the events that tell of it. */
export class Endings<G extends GameTypes> {
  constructor(private readonly tallyOf: (end: G['state']) => Tally<G>) {}

  /** `end` is a state that has this result. */
  eventOf(end: G['state'], result: Result): G['event'] {
    return { type: 'end', ...result, ...this.tallyOf(end) };
  }

  after(last: Transition<G>, winners: number[], ending: string): Transition<G> {
    const state = { ...last.state, result: { winners, ending } };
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
}
