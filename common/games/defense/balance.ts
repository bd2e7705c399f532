// Bot runs, for tuning the catalog and for the tests that hold it to its goals.
import { firstStep, type Step, tryBeat } from '../../replay.ts';
import type { Beat } from '../../rules.ts';
import { bestSpot, defenseBot } from './bot.ts';
import { COLLECTION, MONSTERS } from './catalog.ts';
import { freshCollection, setupFor } from './collection.ts';
import { defenseRules as rules } from './rules.ts';
import { advance } from './simulation.ts';
import { upgradeCost } from './towers.ts';
import type { Defense, Setup, State, TowerSpec } from './types.ts';

const TICKS_TO_THINK = 30;

export const seedOf = (number: number): string => number.toString(16).padStart(64, '0');

function opening(setup: Setup, seed: number): Step<Defense> {
  return firstStep(rules, { setup, seed: seedOf(seed), nonces: [''] });
}

export function squadSetup(squad: string[], rank: number): Setup {
  return setupFor({ gems: 0, squad, towers: squad.map((kind) => ({ kind, rank, duplicates: 0 })) });
}

export const STARTER_SETUP = setupFor(freshCollection());
export const TOP_RANK = COLLECTION.duplicatesForRank.length;

export function botRun(setup: Setup, seed: number): { state: State; beats: Beat<Defense>[] } {
  const beats: Beat<Defense>[] = [];
  let step = opening(setup, seed);
  while (!step.state.result) {
    const move = defenseBot.move(rules.view(step.state), 0, null);
    const tried = tryBeat(rules, step, TICKS_TO_THINK, move ? [move] : []);
    if (tried.beat) beats.push(tried.beat);
    step = tried.step;
  }
  return { state: step.state, beats };
}

export function idleRun(seed: number): State {
  return tryBeat(rules, opening(STARTER_SETUP, seed), Number.POSITIVE_INFINITY, []).step.state;
}

/** Each tower is built and raised to level 3. */
function defended(setup: Setup, seed: number, towers: TowerSpec[]): State {
  let step = opening({ ...setup, startGold: 100_000 }, seed);
  for (const { kind, range } of towers) {
    const spot = bestSpot(step.state, range) ?? { x: 0, y: 0 };
    const tower = step.state.lastId + 1;
    const upgrades = [1, 2].map((level) => ({ type: 'upgrade' as const, seat: 0, tower, level }));
    step = tryBeat(rules, step, 0, [{ type: 'build', seat: 0, kind, ...spot }, ...upgrades]).step;
  }
  return step.state;
}

const costOf = (spec: TowerSpec): number => spec.price + 2 * upgradeCost(spec);

/** The most HP, in percent of the usual, at which these towers let none of a wave through. */
function mostHeld(towers: TowerSpec[], monster: string, seed: number): number {
  const spec = MONSTERS.find(({ kind }) => kind === monster);
  const groups = [{ monster, count: Math.ceil(480 / (spec?.cooldownTicks ?? 1)) }];
  const state = defended(
    { ...STARTER_SETUP, squad: towers, houseHp: 1, firstBreakTicks: 1 },
    seed,
    towers,
  );
  let [held, lost] = [1, 10_000];
  while (lost > held * 1.02 + 1) {
    const hpPercent = Math.round(Math.sqrt(held * lost));
    const setup = { ...state.setup, stages: [{ groups, hpPercent }] };
    const end = advance({ ...state, setup }, Number.POSITIVE_INFINITY);
    if (end.state.houseHp === 1) held = hpPercent;
    else lost = hpPercent;
  }
  return held;
}

/** What two towers of this kind add to three archers against one monster, in HP percent for 1,000 gold. */
export function worthOf(kind: string, monster: string, seeds: number): number {
  const [archer, tried] = ['archer', kind].flatMap((one) => squadSetup([one], 0).squad) as [
    TowerSpec,
    TowerSpec,
  ];
  const base = [archer, archer, archer];
  let gained = 0;
  for (let seed = 0; seed < seeds; seed++)
    gained += mostHeld([tried, tried, ...base], monster, seed) - mostHeld(base, monster, seed);
  return Math.round((1000 * gained) / seeds / (2 * costOf(tried)));
}
