import { Endings } from '../../endings.ts';
import { type Reason, reasonFor, reasonIn } from '../../refusals.ts';
import type { ForfeitCause, Move, Rules, Transition } from '../../rules.ts';
import { COUNTDOWN_MS, freshView, SETUP } from './setup.ts';
import { type Flip, type PlayerMove, SEATS, type Setup, type State } from './types.ts';

export const FLIP_REFUSALS = {
  too_fast: 'That is more flips than a second allows.',
  out_of_round: 'You are out of this round.',
} as const;

type Next = Transition<Flip>;

const EACH_SEAT = [...Array(SEATS).keys()];

/** By seat, how many cards show its colour. */
export function countsOf(cards: number[]): number[] {
  return EACH_SEAT.map((seat) => cards.filter((owner) => owner === seat).length);
}

/** The seats with the most cards, of those that are still in. */
export function leadersOf(cards: number[], out: boolean[]): number[] {
  const counts = countsOf(cards).map((count, seat) => (out[seat] ? -1 : count));
  return EACH_SEAT.filter((seat) => counts[seat] === Math.max(...counts));
}

function start(setup: Setup): Next {
  const { cards, out } = freshView(setup);
  return {
    state: { setup, tick: 0, cards, out, flipTicks: EACH_SEAT.map(() => []), result: null },
    events: [{ type: 'start' }],
  };
}

const endings = new Endings<Flip>(({ cards }) => ({ counts: countsOf(cards) }));

function advance(before: State, ticks: number): Next {
  if (before.result) return { state: before, events: [] };
  const lastTick = before.setup.roundMs / before.setup.tickMs;
  const state = { ...before, tick: Math.min(before.tick + ticks, lastTick) };
  const next = { state, events: [] };
  return state.tick < lastTick
    ? next
    : endings.after(next, leadersOf(state.cards, state.out), 'time');
}

function isTooFast({ setup, tick, flipTicks }: State, seat: number): boolean {
  const oldest = flipTicks[seat]?.at(-setup.flipsPerSecond);
  return oldest !== undefined && (tick - oldest) * setup.tickMs < 1000;
}

function refusal(state: State, move: Move<Flip>): Reason | null {
  if (state.result) return reasonFor('not_playing');
  if (move.type === 'timeout') return reasonFor('not_your_turn');
  if (move.type !== 'flip') return null;
  if (state.out[move.seat]) return reasonIn(FLIP_REFUSALS, 'out_of_round');
  return isTooFast(state, move.seat) ? reasonIn(FLIP_REFUSALS, 'too_fast') : null;
}

function flip(state: State, { seat, card }: PlayerMove): Next {
  const ticks = [...(state.flipTicks[seat] ?? []), state.tick].slice(-state.setup.flipsPerSecond);
  return {
    state: {
      ...state,
      cards: state.cards.with(card, seat),
      flipTicks: state.flipTicks.with(seat, ticks),
    },
    events: [{ type: 'flip', seat, card }],
  };
}

/** The round goes on for as long as two are left in it. */
function forfeit(before: State, seat: number, cause: ForfeitCause): Next {
  // Someone who has given up may still leave.
  if (before.out[seat]) return { state: before, events: [] };
  const state = { ...before, out: before.out.with(seat, true) };
  const next: Next = { state, events: [{ type: 'forfeit', seat, cause }] };
  const stillIn = EACH_SEAT.filter((other) => !state.out[other]);
  return stillIn.length > 1 ? next : endings.after(next, stillIn, 'last_in');
}

function apply(state: State, move: Move<Flip>): Next {
  if (move.type === 'flip') return flip(state, move);
  if (move.type === 'forfeit') return forfeit(state, move.seat, move.cause);
  return endings.abandon(state);
}

export const flipRules: Rules<Flip> = {
  version: 1,
  seats: SEATS,
  setup: SETUP,
  countdownMs: COUNTDOWN_MS,
  isStoredAtEnd: true,
  realTime: {
    tickOf: (state) => state.tick,
    tickMs: (state) => (state.result ? null : state.setup.tickMs),
    advance,
  },
  start,
  refusal,
  apply,
  view: ({ cards, out, setup, tick }) => ({
    cards,
    leftMs: setup.roundMs - tick * setup.tickMs,
    out,
  }),
  secret: () => null,
  clock: () => null,
  result: (state) => state.result,
};
