import type { ZodMiniType } from 'zod/mini';
import type { Keeper } from './holdings.ts';
import type { Random } from './random.ts';
import type { Reason } from './refusals.ts';

export type ForfeitCause = 'surrender' | 'left' | 'dropped';

/** The moves that a table makes on a player's behalf. Every game accepts them. */
export type TableMove =
  | { type: 'timeout'; seat: number }
  | { type: 'forfeit'; seat: number; cause: ForfeitCause }
  | { type: 'abandon' };

export interface Result {
  winners: number[];
  /** How it ended: a forfeit's cause, `timeout`, `abandoned`, or the game's own word for a win. */
  ending: string;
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

/** What a game adds to its rules if it goes on while nobody moves. */
export interface RealTime<G extends GameTypes> {
  /** How long a beat may be while no move is waiting, if longer than the usual. */
  idleBeatMs?: number;
  tickOf(state: G['state']): number;
  /** How long a tick takes now; null while the match stands still. */
  tickMs(state: G['state']): number | null;
  /** Runs this many ticks, or fewer if the match ends. Two short runs must equal one long one. */
  advance(state: G['state'], ticks: number, random: Random): Transition<G>;
  /** The move that pauses a running match. The table makes it when every player is gone, and after an outage. */
  pause?(state: G['state']): G['move'] | null;
}

/** A game, as pure functions. None of them changes the state that it is given. */
export interface Rules<G extends GameTypes = GameTypes> {
  /**
   * Rises whenever the same setup, seed and moves would play out differently. Released rules then
   * have to stay, for `rulesOf` and `parseRecord` to choose: stored matches replay only under their own.
   */
  version: number;
  seats: number;
  /** Every tunable number, frozen into a match when it starts. */
  setup: G['setup'];
  /** With one, a player is ready by sitting down, and a match starts this long after all are. */
  countdownMs?: number;
  /** For matches too short to be worth resuming: one that a crash cuts off is void. */
  isStoredAtEnd?: boolean;
  realTime?: RealTime<G>;
  /** The same setup with turns that are `factor` times as long, if the game has turns. */
  withLongerClock?(setup: G['setup'], factor: number): G['setup'];
  start(setup: G['setup'], random: Random): Transition<G>;
  refusal(state: G['state'], move: Move<G>): Reason | null;
  /** Applies a move that `refusal` lets through. */
  apply(state: G['state'], move: Move<G>, random: Random): Transition<G>;
  /** What everyone may see. */
  view(state: G['state']): G['view'];
  /** What this seat alone may see. */
  secret(state: G['state'], seat: number): G['secret'] | null;
  clock(state: G['state']): TurnClock | null;
  result(state: G['state']): Result | null;
  /** A game with a score ranks its players by their best, and not by a rating. */
  score?(state: G['state']): number;
}

/** What a game accepts from outside: from a client's request, or from a record in a file. */
export interface Formats {
  /** The setups that this version of the rules is played with. */
  setup: ZodMiniType<object>;
  /** Each kind of move, less its `type` and `seat`. The keys are the names of the requests. */
  moves: Record<string, ZodMiniType<object>>;
}

export interface Game<G extends GameTypes = GameTypes> {
  rules: Rules<G>;
  formats: Formats;
  /** Its own reasons to refuse, in English by code. */
  refusals: Record<string, string>;
  /** Only for a game in which players own something between matches. */
  keeper?: Keeper<G>;
}

/** A player that is given only what its seat can see. */
export interface Bot<G extends GameTypes = GameTypes> {
  /** Its next move, or null when it has nothing to do. `whim` is any 32-bit number, for variety. */
  move(view: G['view'], seat: number, secret: G['secret'] | null, whim?: number): Move<G> | null;
  /** How long a person would watch these events and think before moving. */
  pauseMs(events: G['event'][]): number;
}
