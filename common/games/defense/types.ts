import type { EndEvent, ForfeitEvent } from '../../endings.ts';
import { boolean, byId, json, string, uint8, uint16, uint32, type ViewOf } from '../../fields.ts';
import type { Result } from '../../rules.ts';
import type { SnapshotOf } from '../../tableState.ts';

export const SEATS = { min: 1, max: 1 };

/** A position on the field. The y axis points down. */
export interface Point {
  x: number;
  y: number;
}

/** Distances are in the field's units, and every number is an integer. */
export interface TowerStats {
  damage: number;
  range: number;
  cooldownTicks: number;
  /** From a shot to its hit. */
  flightTicks: number;
  /** Everything this near to the target is hit too. */
  splash: number;
  /** How many more monsters a hit jumps to. */
  chain: number;
  piercesArmour: boolean;
  slowPercent: number;
  /** A second's damage, whatever the armour. */
  poison: number;
  /** How long a slowing or a poison lasts. */
  lingerTicks: number;
}

export interface TowerSpec extends TowerStats {
  kind: string;
  price: number;
  /** An upgrade costs this many times the price. */
  upgradeValue: number;
}

export interface MonsterSpec {
  kind: string;
  hp: number;
  /** Units a second. */
  speed: number;
  /** Taken off each hit. */
  armour: number;
  /** The share of its full HP that it wins back each second, unless it is poisoned. */
  healPercent: number;
  attack: number;
  gold: number;
  score: number;
  /** The time until the next monster spawns. */
  cooldownTicks: number;
}

export interface Stage {
  groups: { monster: string; count: number }[];
  /** Its monsters have this share of their kind's HP. */
  hpPercent: number;
}

/** The numbers that hold for every tower and monster. */
export interface RunNumbers {
  houseHp: number;
  startGold: number;
  firstBreakTicks: number;
  laterBreakTicks: number;
  maxLevel: number;
  maxTowers: number;
  maxMoves: number;
  damagePercentPerLevel: number;
  rangePercentPerLevel: number;
  chainReach: number;
  /** A kill pays one more coin for every so many stages. */
  stagesPerBonus: number;
  goldPerStage: number;
  scorePerStage: number;
  scorePerHouseHp: number;
  goldPerScore: number;
  scorePerGem: number;
}

export interface Setup extends RunNumbers {
  /** The towers that can be built, with their ranks counted in. */
  squad: TowerSpec[];
  monsters: MonsterSpec[];
  stages: Stage[];
}

export const VIEW = {
  setup: json<Setup>(),
  /** The path's corners, from outside the field to the house. */
  path: json<Point[]>(),
  tick: uint32,
  paused: boolean,
  speed: uint8,
  /** The running stage, or during a break the next one. */
  stage: uint8,
  /** Ticks until the stage starts; 0 once it has. */
  breakTicks: uint16,
  houseHp: uint8,
  gold: uint32,
  score: uint32,
  towers: byId({
    id: uint16,
    kind: string(),
    x: uint16,
    y: uint16,
    level: uint8,
    spent: uint32,
    /** The tick of its last shot, and the monster that it was aimed at; 0 before the first. */
    firedAt: uint32,
    firedOn: uint16,
  }),
  monsters: byId({
    id: uint16,
    kind: string(),
    /** The distance along the path. */
    distance: uint16,
    hp: uint32,
    maxHp: uint32,
    slowed: boolean,
    poisoned: boolean,
  }),
};

export type View = ViewOf<typeof VIEW>;
export type ShownTower = View['towers'][number];
export type ShownMonster = View['monsters'][number];

export interface Tower extends ShownTower {
  /** The monsters in its range, in the order of their entering it. */
  inRange: number[];
}

export interface Monster extends Point {
  id: number;
  spec: MonsterSpec;
  /** The distance along the path, in fractions of a unit: see `SUBUNITS`. */
  subunits: number;
  hp: number;
  maxHp: number;
  slowPercent: number;
  slowedUntil: number;
  poison: number;
  poisonedUntil: number;
}

/** A shot in flight. Its position is where its target last was. */
export interface Shot extends Point {
  target: number;
  hitsAt: number;
  stats: TowerStats;
}

export interface State extends Omit<View, 'towers' | 'monsters'> {
  towers: Tower[];
  monsters: Monster[];
  shots: Shot[];
  /** How many of this stage's monsters have spawned. */
  spawned: number;
  nextSpawnAt: number;
  /** Towers and monsters share one count. */
  lastId: number;
  moves: number;
  result: Result | null;
}

export type PlayerMove = { seat: number } & (
  | ({ type: 'build'; kind: string } & Point)
  | { type: 'upgrade'; tower: number; level: number }
  | { type: 'sell'; tower: number }
  | { type: 'skipBreak'; stage: number }
  | { type: 'pause' }
  | { type: 'resume' }
  | { type: 'setSpeed'; speed: number }
);

export type DefenseEvent =
  | { type: 'start'; rulesVersion?: number }
  | { type: 'stage'; stage: number }
  | { type: 'cleared'; stage: number; gold: number; score: number }
  | { type: 'breach'; kind: string; houseHp: number }
  | { type: 'build'; tower: number; kind: string }
  | { type: 'upgrade'; tower: number; kind: string; level: number }
  | { type: 'sell'; tower: number; kind: string; gold: number }
  | ForfeitEvent
  | (EndEvent & { score: number; gems: number });

export interface Defense {
  setup: Setup;
  state: State;
  move: PlayerMove;
  event: DefenseEvent;
  view: View;
  secret: never;
}

export type DefenseSnapshot = SnapshotOf<typeof VIEW>;
