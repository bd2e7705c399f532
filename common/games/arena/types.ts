import type { EndEvent, ForfeitEvent } from '../../endings.ts';
import type { Result } from '../../rules.ts';
import type { SeatSnapshot, TableSnapshot } from '../../wire.ts';

export const SEATS = 2;

export const JOBS = ['warrior', 'archer', 'cleric'] as const;
export type Job = (typeof JOBS)[number];

export const NATIONS = ['highland', 'ember', 'tide'] as const;
export type Nation = (typeof NATIONS)[number];

export const STAT_NAMES = ['hp', 'atk', 'mp', 'spd'] as const;
export type Stats = Record<(typeof STAT_NAMES)[number], number>;

export const EFFECT_TYPES = ['damage', 'heal', 'guard', 'poison', 'stun'] as const;

/** Its size is `fixed` plus these percentages of the caster's stats. */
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
  /** Toward the next level. */
  xp: number;
  weapon: string | null;
  armour: string | null;
  stats: Stats;
  /** The basic attack first. */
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

export interface Condition {
  hp: number;
  mp: number;
  /** Takes this much damage first. Poison passes it. */
  guard: number;
  /** Its damage at the start of each of the next `poisonTurns` turns. */
  poison: number;
  poisonTurns: number;
  /** Has lost a turn to a stun, and cannot be stunned again before taking one. */
  dazed: boolean;
}

export interface Side extends Condition {
  turnsToSkip: number;
  turnsTaken: number;
  timeoutsInRow: number;
}

export interface View {
  setup: Setup;
  sides: Condition[];
  turn: number;
  activeSeat: number;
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

/** Each names the seat that it happens to, and says how that seat is afterwards. */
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

/** The room's state, as a client reads it. `setup` is JSON, and empty before a duel. */
export type ArenaSnapshot = TableSnapshot<SeatSnapshot & Condition> & {
  setup: string;
  turn: number;
  activeSeat: number;
};
