import type { Random } from '../../random.ts';
import type { Move, Outcome, Rules, TurnClock } from '../../rules.ts';
import { refusal } from './legality.ts';
import { SETUP, STATION } from './setup.ts';
import { isOneLoop } from './track.ts';
import type { Monorail, Setup, State, Tile } from './types.ts';

type Next = Outcome<Monorail>;

function start(setup: Setup, random: Random): Next {
  const activeSeat = random.below(2);
  const view = { tiles: STATION, pile: setup.pile, turn: 1, activeSeat, isAlone: false };
  return { state: { ...view, setup, result: null }, events: [{ type: 'toss', seat: activeSeat }] };
}

function ended({ state, events }: Next, winners: number[], ending: string): Next {
  return {
    state: { ...state, result: { winners, ending } },
    events: [...events, { type: 'end', winners, ending }],
  };
}

function passed(state: State): State {
  return { ...state, turn: state.turn + 1, activeSeat: 1 - state.activeSeat };
}

function lay(before: State, seat: number, tiles: Tile[]): Next {
  const state = { ...before, tiles: [...before.tiles, ...tiles], pile: before.pile - tiles.length };
  const next: Next = { state, events: [{ type: 'lay', seat, tiles }] };
  if (isOneLoop(state.tiles)) return ended(next, [seat], 'loop');
  if (state.pile === 0) return ended(next, [1 - seat], 'empty_pile');
  return state.isAlone ? next : { ...next, state: passed(state) };
}

function apply(state: State, move: Move<Monorail>): Next {
  if (move.type === 'abandon') return ended({ state, events: [] }, [], 'abandoned');
  const { seat } = move;
  if (move.type === 'lay') return lay(state, seat, move.tiles);
  if (move.type === 'declare')
    return { state: { ...passed(state), isAlone: true }, events: [{ type: 'declare', seat }] };
  const cause = move.type === 'timeout' ? 'timeout' : move.cause;
  return ended({ state, events: [{ type: 'forfeit', seat, cause }] }, [1 - seat], cause);
}

function clock({ result, setup, activeSeat, turn, isAlone }: State): TurnClock | null {
  if (result) return null;
  return { seat: activeSeat, turn, ms: isAlone ? setup.aloneMs : setup.turnMs, isFinal: true };
}

export const monorailRules: Rules<Monorail> = {
  version: 1,
  seats: 2,
  setup: SETUP,
  withLongerClock: (setup, factor) => ({
    ...setup,
    turnMs: setup.turnMs * factor,
    aloneMs: setup.aloneMs * factor,
  }),
  start,
  refusal,
  apply,
  view: ({ tiles, pile, turn, activeSeat, isAlone }) => ({
    tiles,
    pile,
    turn,
    activeSeat,
    isAlone,
  }),
  secret: () => null,
  clock,
  result: (state) => state.result,
};
