// The contract between a game and everything that runs, stores, checks or shows it.
import type { Random } from './random.ts';
import type { Reason } from './refusals.ts';

export type ForfeitCause = 'surrender' | 'left' | 'dropped';

/** The moves that a table makes on a player's behalf. Every game accepts them. */
export type TableMove =
  | { type: 'timeout'; seat: number }
  | { type: 'forfeit'; seat: number; cause: ForfeitCause }
  | { type: 'abandon' };

export interface Result {
  /** Empty after a draw, a lost solo run or an abandoned match. */
  winners: number[];
  /** By seat: 1 for the best, equal for a tie. */
  places: number[];
  /** How it ended: a forfeit's cause, `timeout`, `abandoned`, or the game's own word for a win. */
  ending: string;
}

export interface SeatRange {
  min: number;
  max: number;
  /** How many sit at a table that is opened against the house, if fewer than `max`. */
  againstHouse?: number;
}

export interface TurnClock {
  seat: number;
  /** The clock restarts when this changes, and only then. */
  turn: number;
  ms: number;
  /** Whether running out loses the match. */
  isFinal: boolean;
}

/** The types that make up one game. All of them are plain JSON. */
export interface GameTypes {
  setup: object;
  state: object;
  move: { type: string; seat: number };
  event: { type: string };
  view: object;
  secret: object;
}

export type Move<G extends GameTypes> = G['move'] | TableMove;

/** What a real-time game has in place of single moves: the ticks up to `tick`, and then these moves. */
export interface Beat<G extends GameTypes = GameTypes> {
  type: 'beat';
  tick: number;
  moves: Move<G>[];
}

/** What takes a match from one step to the next, and is stored. */
export type Played<G extends GameTypes = GameTypes> = Move<G> | Beat<G>;

export interface Transition<G extends GameTypes> {
  state: G['state'];
  /** What happened, in order. Events are public. */
  events: G['event'][];
}

interface AnyRules<G extends GameTypes> {
  /** Rises whenever the same setup, seed and moves would play out differently, or the balance changes. */
  version: number;
  seats: SeatRange;
  /** Every tunable number. A match keeps the numbers that it started with. */
  setup: G['setup'];
  /** Applies options that `Formats.options` has accepted. */
  withOptions?(setup: G['setup'], options: object): G['setup'];
  start(setup: G['setup'], random: Random, seats: number): Transition<G>;
  /** The seats that may move now. Any seat may give up at any time. */
  movers(state: G['state']): number[];
  /** Every move that one of the movers may make. A game with too many to list leaves this out. */
  legalMoves?(state: G['state'], seat: number): G['move'][];
  refusal(state: G['state'], move: Move<G>): Reason | null;
  /** Applies a move that `refusal` lets through. */
  apply(state: G['state'], move: Move<G>, random: Random): Transition<G>;
  /** What everyone may see. */
  view(state: G['state']): G['view'];
  /** What the table shows before a match. Fields that are left out are zero or empty. */
  viewBefore?(setup: G['setup'], seats: number): Partial<G['view']>;
  /** What this seat alone may see. */
  secret?(state: G['state'], seat: number): G['secret'] | null;
  /** Whether this seat is out of a match that goes on. Its player forfeits nothing by being away. */
  isOut?(state: G['state'], seat: number): boolean;
  result(state: G['state']): Result | null;
  /** Needed by a game whose `ranking` is `score`. */
  score?(state: G['state']): number;
}

/** A game that waits for its players' moves. */
export interface TurnRules<G extends GameTypes = GameTypes> extends AnyRules<G> {
  kind: 'turns';
  /** Null once the match is over. */
  clock(state: G['state']): TurnClock | null;
  /** The same setup with turns that are `factor` times as long. */
  withLongerClock(setup: G['setup'], factor: number): G['setup'];
}

/** A game that goes on while nobody moves. */
export interface RealTimeRules<G extends GameTypes = GameTypes> extends AnyRules<G> {
  kind: 'realTime';
  /** If set, sitting down makes a player ready, and a match starts this long after all are ready. */
  countdownMs?: number;
  /** For matches too short to be worth resuming: one that a crash cuts off is void. */
  isStoredAtEnd?: boolean;
  /** How long a beat may be while no move is waiting, if longer than the usual. */
  idleBeatMs?: number;
  tickOf(state: G['state']): number;
  /** The current length of a tick; null while the match is paused. */
  tickMs(state: G['state']): number | null;
  /** Runs this many ticks, or fewer if the match ends. Two short runs must equal one long one. */
  advance(state: G['state'], ticks: number, random: Random): Transition<G>;
  /** The move that pauses a running match. The table makes it when every player is gone, and after an outage. */
  pause?(state: G['state']): G['move'] | null;
}

/** A game's rules, as pure functions. None of them changes the state that it is given. */
export type Rules<G extends GameTypes = GameTypes> = TurnRules<G> | RealTimeRules<G>;

/** A player that is given only what its seat can see. */
export interface Bot<G extends GameTypes = GameTypes> {
  /** Its next move, or null when it has nothing to do. `seed` is any 32-bit number, for variety. */
  move(view: G['view'], seat: number, secret: G['secret'] | null, seed?: number): Move<G> | null;
  /** How long a person would watch these events and think before moving. `before` is the view that they changed. */
  pauseMs(events: G['event'][], view: G['view'], seat: number, before?: G['view']): number;
  /** The part of that pause which is left when nobody watches the events. The default is all of it. */
  thinkMs?(events: G['event'][], view: G['view'], seat: number): number;
}
