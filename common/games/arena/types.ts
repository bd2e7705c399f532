import type { EndEvent, ForfeitEvent } from '../../endings.ts';
import { boolean, json, perSeat, uint8, uint16, uint32, type ViewOf } from '../../fields.ts';
import type { Result } from '../../rules.ts';
import type { SnapshotOf } from '../../tableState.ts';

export const SEATS = { min: 2, max: 2 };

export const JOBS = ['warrior', 'archer', 'cleric'] as const;
export type Job = (typeof JOBS)[number];

export const NATIONS = ['highland', 'ember', 'tide'] as const;
export type Nation = (typeof NATIONS)[number];

export const STAT_NAMES = ['hp', 'atk', 'mp', 'spd'] as const;
export type Stats = Record<(typeof STAT_NAMES)[number], number>;

export const EFFECT_TYPES = ['damage', 'heal', 'guard', 'poison', 'stun'] as const;

/** An effect's size is `fixed` plus these percentages of the caster's stats. */
export interface Effect {
  type: (typeof EFFECT_TYPES)[number];
  fixed: number;
  shares: Partial<Stats>;
}

export interface Skill {
  id: string;
  cost: number;
  effects: Effect[];
}

export interface Prize {
  xp: number;
  gold: number;
}

/** A character as it enters a duel. */
export interface Fighter {
  job: Job;
  nation: Nation;
  level: number;
  /** Experience toward the next level. */
  xp: number;
  weapon: string | null;
  armour: string | null;
  stats: Stats;
  /** The fighter's skills, with the basic attack first. */
  skills: Skill[];
  prizes: { win: Prize; loss: Prize };
}

export interface Setup {
  fighters: Fighter[];
  variancePercent: number;
  poisonTurns: number;
  timeoutsToForfeit: number;
  /** A duel that is given up before each side has had this many turns pays nobody. */
  turnsToEarn: number;
  turnMs: number;
  /** Added to each turn, for the animation before it. */
  showMs: number;
}

export const VIEW = {
  setup: json<Setup>(),
  sides: perSeat({
    hp: uint16,
    mp: uint16,
    /** The guard absorbs this much damage, but no poison. */
    guard: uint16,
    /** The poison's damage at the start of each of the next `poisonTurns` turns. */
    poison: uint16,
    poisonTurns: uint8,
    /** Whether the fighter lost their last turn to a stun, and so cannot be stunned again yet. */
    dazed: boolean,
  }),
  turn: uint32,
  activeSeat: uint8,
};

export type View = ViewOf<typeof VIEW>;
export type Condition = View['sides'][number];

export interface Side extends Condition {
  turnsToSkip: number;
  turnsTaken: number;
  timeoutsInRow: number;
}

export interface State extends View {
  sides: Side[];
  result: Result | null;
}

export interface PlayerMove {
  type: 'useSkill';
  seat: number;
  turn: number;
  skill: string;
}

/** An effect's event names the seat that it reaches, and that seat's condition afterwards. */
export type EffectEvent = { seat: number; amount: number; after: Condition } & (
  | { type: 'damage'; absorbed: number }
  | { type: 'heal' | 'guard' | 'poison' | 'stun' | 'poisoned' | 'stunned' }
);

export type ArenaEvent =
  | { type: 'toss' | 'faster' | 'timeout'; seat: number }
  | { type: 'skill'; seat: number; skill: string; after: Condition }
  | EffectEvent
  | ForfeitEvent
  | (EndEvent & { prizes: Prize[] });

export interface Arena {
  setup: Setup;
  state: State;
  move: PlayerMove;
  event: ArenaEvent;
  view: View;
  secret: never;
}

export type ArenaSnapshot = SnapshotOf<typeof VIEW>;
