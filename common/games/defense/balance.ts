// Bot runs and tower trials, for tuning the catalog and for the tests that hold it to its targets.
import { Random, streamKey } from '../../random.ts';
import { firstStep, type Step, tryBeat } from '../../replay.ts';
import type { Beat } from '../../rules.ts';
import { bestSpot, defenseBot } from './bot.ts';
import { COLLECTION, MONSTERS, TOWERS } from './catalog.ts';
import {
  draw,
  freshCollection,
  type OwnedTower,
  ownedOf,
  sellDuplicates,
  setupFor,
  TOP_RANK,
  transcend,
} from './collection.ts';
import { defenseRules, rulesFor } from './rules.ts';
import { advance } from './simulation.ts';
import { upgradeCost } from './towers.ts';
import type { Defense, MonsterSpec, Setup, State, TowerSpec } from './types.ts';
import { CURRENT_VERSION, type Version } from './versions.ts';

const TICKS_TO_THINK = 30;

export const KINDS = TOWERS.map(({ kind }) => kind);

export const seedOf = (number: number): string => number.toString(16).padStart(64, '0');

function opening(setup: Setup, seed: number, rules = defenseRules): Step<Defense> {
  return firstStep(rules, { setup, seed: seedOf(seed), nonces: [''] });
}

export function squadSetup(squad: string[], rank: number, version = CURRENT_VERSION): Setup {
  const towers = squad.map((kind) => ({ kind, rank, duplicates: 0 }));
  return setupFor({ gems: 0, squad, towers }, version.towers);
}

export const STARTER_SETUP = setupFor(freshCollection());

export function botRun(
  setup: Setup,
  seed: number,
  version = CURRENT_VERSION,
): { state: State; beats: Beat<Defense>[] } {
  const rules = rulesFor(version);
  const beats: Beat<Defense>[] = [];
  let step = opening(setup, seed, rules);
  while (!step.state.result) {
    const move = defenseBot.move(rules.view(step.state), 0, null);
    const tried = tryBeat(rules, step, TICKS_TO_THINK, move ? [move] : []);
    if (tried.beat) beats.push(tried.beat);
    step = tried.step;
  }
  return { state: step.state, beats };
}

export function idleRun(seed: number): State {
  const step = opening(STARTER_SETUP, seed);
  return tryBeat(defenseRules, step, Number.POSITIVE_INFINITY, []).step.state;
}

/** A trial's monsters keep coming for this long. */
const WAVE_TICKS = 480;

const [SLIME] = MONSTERS as [MonsterSpec];

/** One wave of each monster, and a crowd: slimes about as close together as a stage's rats. */
export const WAVES: MonsterSpec[] = [...MONSTERS, { ...SLIME, kind: 'crowd', cooldownTicks: 20 }];

/** The towers that stand already when the two on trial join them. */
export const COMPANIES = { alone: [], 'in company': ['archer', 'archer', 'archer'] };

/** A tower must be this much better than another in some trial to be worth choosing over it. */
export const CLEAR_LEAD = 1.15;

/** Builds each tower on the best free spot, and raises it to level 3. */
function withTowers(kinds: string[], seed: number, version: Version): State {
  const rules = rulesFor(version);
  const squad = version.towers;
  const setup = { ...rules.setup, squad, houseHp: 1, firstBreakTicks: 1, startGold: 100_000 };
  let step = opening(setup, seed, rules);
  for (const kind of kinds) {
    const { range } = squad.find((spec) => spec.kind === kind) as TowerSpec;
    const spot = bestSpot(step.state, range) ?? { x: 0, y: 0 };
    const tower = step.state.lastId + 1;
    const upgrades = [1, 2].map((level) => ({ type: 'upgrade' as const, seat: 0, tower, level }));
    step = tryBeat(rules, step, 0, [{ type: 'build', seat: 0, kind, ...spot }, ...upgrades]).step;
  }
  return step.state;
}

/** The most HP, in percent of the usual, at which the towers let none of a wave through. */
function mostHpStopped(state: State, monster: MonsterSpec, version: Version): number {
  const groups = [{ monster: monster.kind, count: Math.ceil(WAVE_TICKS / monster.cooldownTicks) }];
  let [stopped, lost] = [1, 10_000];
  while (lost > stopped * 1.02 + 1) {
    const hpPercent = Math.round(Math.sqrt(stopped * lost));
    const setup = { ...state.setup, monsters: [monster], stages: [{ groups, hpPercent }] };
    const end = advance({ ...state, setup }, Number.POSITIVE_INFINITY, version);
    if (end.state.houseHp === 1) stopped = hpPercent;
    else lost = hpPercent;
  }
  return stopped;
}

/** By tower, a figure for each trial. */
export type Worths = Record<string, number[]>;

/** By tower and wave: what two such towers add to the company, in percent of HP stopped for 1,000 gold. */
export function worthsIn(
  company: string[],
  version: Version,
  seeds: number,
  kinds = KINDS,
): Worths {
  const meanHpStopped = (built: string[]): number[] => {
    const states = Array.from({ length: seeds }, (_, seed) => withTowers(built, seed, version));
    return WAVES.map(
      (wave) => states.reduce((sum, state) => sum + mostHpStopped(state, wave, version), 0) / seeds,
    );
  };
  const without = meanHpStopped(company);
  const rows = version.towers
    .filter(({ kind }) => kinds.includes(kind))
    .map((spec) => {
      const gold = 2 * (spec.price + 2 * upgradeCost(spec));
      const worths = meanHpStopped([spec.kind, spec.kind, ...company]).map((hp, wave) =>
        Math.round((1000 * (hp - (without[wave] as number))) / gold),
      );
      return [spec.kind, worths];
    });
  return Object.fromEntries(rows);
}

export interface Comparison {
  tower: string;
  rival: string;
  /** The tower's worth divided by the rival's, in the trial where that is highest. */
  bestLead: number;
}

/** Every tower against every other, the smallest lead first. */
export function compareTowers(tables: Worths[]): Comparison[] {
  const kinds = Object.keys(tables[0] ?? {});
  const worthsOf = (kind: string): number[] => tables.flatMap((table) => table[kind] ?? []);
  const compare = (tower: string, rival: string): Comparison => {
    const rivals = worthsOf(rival);
    const leads = worthsOf(tower).map((worth, at) => worth / Math.max(1, rivals[at] as number));
    return { tower, rival, bestLead: Math.max(...leads) };
  };
  return kinds
    .flatMap((tower) => kinds.filter((kind) => kind !== tower).map((kind) => compare(tower, kind)))
    .sort((one, other) => one.bestLead - other.bestLead);
}

/** A rival outclasses a tower that has a clear lead over it in no trial. */
export const isOutclassed = ({ bestLead }: Comparison): boolean => bestLead < CLEAR_LEAD;

/** The gems that a new player spends, less those that sales give back, until every tower is at the top rank. */
export function gemsToComplete(seed: number, sellsDuplicates: boolean): number {
  const random = new Random(streamKey(seedOf(seed), []));
  const budget = 1_000_000;
  let collection = { ...freshCollection(), gems: budget };
  while (KINDS.some((kind) => ownedOf(collection, kind)?.rank !== TOP_RANK)) {
    const { holdings, gained } = draw(collection, random);
    const { kind, rank, duplicates } = ownedOf(holdings, gained.kind) as OwnedTower;
    if (duplicates === COLLECTION.duplicatesForRank[rank]) collection = transcend(holdings, kind);
    else if (sellsDuplicates && rank === TOP_RANK) collection = sellDuplicates(holdings, kind);
    else collection = holdings;
  }
  return budget - collection.gems;
}
