import { countLive } from '../../cylinder.ts';
import type { TurnClock, TurnRules } from '../../rules.ts';
import { activeSeats, atSeat } from '../../turns.ts';
import { legalMoves, refusal } from './legality.ts';
import { apply, start } from './play.ts';
import { freshDuelist, SETUP, withOptions } from './setup.ts';
import { type Peek, type Roulette, SEATS, type State, type View } from './types.ts';

function view(state: State): View {
  const unfired = state.cylinder.slice(state.chamberIndex);
  const liveLeft = countLive(unfired);
  return {
    maxHp: state.setup.maxHp,
    duelists: state.duelists.map(({ hp, aim, items, bombArmed }) => ({
      hp,
      aim,
      items,
      bombArmed,
    })),
    turn: state.turn,
    activeSeat: state.activeSeat,
    // A match that ends on the sixth shot is not reloaded, so the index has to wrap around.
    chamberIndex: state.chamberIndex % state.setup.chambers,
    liveLeft,
    blankLeft: unfired.length - liveLeft,
    spent: state.cylinder.slice(0, state.chamberIndex),
    searched: state.searched,
  };
}

function secret(state: State, seat: number): Peek | null {
  if (state.result || !state.searched || seat !== state.activeSeat) return null;
  const { turn, chamberIndex } = state;
  return { turn, chamberIndex, live: state.cylinder[chamberIndex] === 'live' };
}

function clock(state: State): TurnClock | null {
  if (state.result) return null;
  const { turnMs, tossMs, shotMs, loadMs } = state.setup;
  const leadInMs = state.turn === 1 ? tossMs : shotMs;
  const loadingMs = state.chamberIndex === 0 ? loadMs : 0;
  const { timeoutsInRow } = atSeat(state.duelists, state.activeSeat);
  return {
    seat: state.activeSeat,
    turn: state.turn,
    ms: turnMs + leadInMs + loadingMs,
    isFinal: timeoutsInRow + 1 >= state.setup.timeoutsToForfeit,
  };
}

export const rouletteRules = {
  kind: 'turns',
  version: 1,
  seats: SEATS,
  setup: SETUP,
  withOptions,
  withLongerClock: (setup, factor) => ({ ...setup, turnMs: setup.turnMs * factor }),
  start,
  movers: activeSeats,
  legalMoves,
  refusal,
  apply,
  view,
  viewBefore: (setup) => ({
    maxHp: setup.maxHp,
    duelists: [freshDuelist(setup), freshDuelist(setup)],
  }),
  secret,
  clock,
  result: (state) => state.result,
} satisfies TurnRules<Roulette>;
