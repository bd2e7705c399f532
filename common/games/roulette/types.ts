import type { Round } from '../../cylinder.ts';
import type { EndEvent, ForfeitEvent } from '../../endings.ts';
import { boolean, list, perSeat, string, uint8, uint32, type ViewOf } from '../../fields.ts';
import type { Result } from '../../rules.ts';
import type { SnapshotOf } from '../../tableState.ts';

export const SEATS = { min: 2, max: 2 };

/** Carries a `Peek` to the searcher. */
export const PEEK_MESSAGE = 'peek';

export const ITEMS = ['heal', 'search', 'bomb'] as const;

export type Item = (typeof ITEMS)[number];
/** An empty string is a free slot. */
export type Slot = Item | '';
export type Aim = 'self' | 'enemy';

export interface Setup {
  maxHp: number;
  chambers: number;
  slots: number;
  itemsPerDeal: number;
  /** The kinds that are dealt; all of them if left out. */
  items?: Item[];
  bombDamage: number;
  timeoutsToForfeit: number;
  /** Aiming is the only move that could be repeated without end, and each one is stored. */
  aimsPerTurn: number;
  turnMs: number;
  /** Added to a turn's clock for the animations that come before it. */
  tossMs: number;
  shotMs: number;
  loadMs: number;
}

export interface Options {
  hearts?: number;
  /** The kinds that are dealt. */
  items?: Item[];
}

export const VIEW = {
  maxHp: uint8,
  duelists: perSeat({
    hp: uint8,
    aim: string<Aim>(),
    items: list(string<Slot>()),
    bombArmed: boolean,
  }),
  turn: uint32,
  activeSeat: uint8,
  chamberIndex: uint8,
  liveLeft: uint8,
  blankLeft: uint8,
  /** The rounds fired since the last loading. */
  spent: list(string<Round>()),
  searched: boolean,
};

export type View = ViewOf<typeof VIEW>;
export type Duelist = View['duelists'][number];

export interface State {
  setup: Setup;
  duelists: (Duelist & { timeoutsInRow: number })[];
  /** The secret: every chamber, in firing order. */
  cylinder: Round[];
  chamberIndex: number;
  searched: boolean;
  aimsThisTurn: number;
  turn: number;
  activeSeat: number;
  result: Result | null;
}

export type PlayerMove =
  | { type: 'aim'; seat: number; target: Aim }
  | { type: 'useItem'; seat: number; slot: number; turn: number }
  /** With a target, it aims and fires as one move. */
  | { type: 'fire'; seat: number; turn: number; target?: Aim };

export interface ShotEvent {
  type: 'shot';
  seat: number;
  target: Aim;
  live: boolean;
  bomb: boolean;
  damage: number;
  /** The target's HP after the shot. */
  hp: number;
}

export type RouletteEvent =
  | { type: 'toss'; seat: number }
  | { type: 'load'; liveLeft: number; blankLeft: number }
  | { type: 'deal'; seat: number; items: { slot: number; item: Item }[] }
  | { type: 'aim'; seat: number; target: Aim }
  | { type: 'item'; seat: number; slot: number; item: Item }
  | { type: 'timeout'; seat: number }
  | ShotEvent
  | ForfeitEvent
  | EndEvent;

export interface Peek {
  turn: number;
  chamberIndex: number;
  live: boolean;
}

export interface Roulette {
  setup: Setup;
  state: State;
  move: PlayerMove;
  event: RouletteEvent;
  view: View;
  secret: Peek;
}

export type RouletteSnapshot = SnapshotOf<typeof VIEW>;
