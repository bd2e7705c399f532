import type { TurnClock, TurnRules } from '../../rules.ts';
import { atSeat } from '../../turns.ts';
import { legalMoves, movers, refusal } from './legality.ts';
import { apply, start } from './play.ts';
import { isLiving } from './seats.ts';
import { SETUP, withOptions } from './setup.ts';
import { SEATS, type Standoff, type State } from './types.ts';
import { secret, view } from './view.ts';

function clock({ result, setup, seats, activeSeat, clockTurn, leadInMs }: State): TurnClock | null {
  if (result) return null;
  return {
    seat: activeSeat,
    turn: clockTurn,
    ms: setup.turnMs + leadInMs,
    isFinal: atSeat(seats, activeSeat).timeoutsInRow + 1 >= setup.timeoutsToForfeit,
  };
}

export const standoffRules = {
  kind: 'turns',
  version: 1,
  seats: SEATS,
  setup: SETUP,
  withOptions,
  withLongerClock: (setup, factor) => ({ ...setup, turnMs: setup.turnMs * factor }),
  start,
  movers,
  legalMoves,
  refusal,
  apply,
  view,
  secret,
  clock,
  isOut: (state, seat) => !isLiving(state.seats, seat),
  result: (state) => state.result,
} satisfies TurnRules<Standoff>;
