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

/** Each gives the state its `result`, and adds the events that tell of it. */
export class Endings<G extends GameTypes> {
  constructor(private readonly tallyOf: (end: G['state']) => Tally<G>) {}

  after(last: Transition<G>, winners: number[], ending: string): Transition<G> {
    const state = { ...last.state, result: { winners, ending } };
    const end = { type: 'end', winners, ending, ...this.tallyOf(state) };
    return { state, events: [...last.events, end] };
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
