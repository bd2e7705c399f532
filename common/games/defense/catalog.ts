// Every number of the game. A run copies those that it uses, so they can change without harm to records.
// `npm run balance` shows what a change does.
import type { MonsterSpec, RunNumbers, Stage, TowerSpec, TowerStats } from './types.ts';

const PLAIN = {
  splash: 0,
  chain: 0,
  piercesArmour: false,
  slowPercent: 0,
  poison: 0,
  lingerTicks: 0,
};

type Basics = 'damage' | 'range' | 'cooldownTicks' | 'flightTicks';

function tower(
  kind: string,
  price: number,
  stats: Pick<TowerStats, Basics> & Partial<TowerStats>,
): TowerSpec {
  return { kind, price, upgradeValue: 0.8, ...PLAIN, ...stats };
}

export const TOWERS: TowerSpec[] = [
  tower('archer', 50, { damage: 140, range: 180, cooldownTicks: 42, flightTicks: 12 }),
  tower('cannon', 90, { damage: 240, range: 170, cooldownTicks: 90, flightTicks: 24, splash: 130 }),
  tower('frost', 60, {
    damage: 48,
    range: 150,
    cooldownTicks: 54,
    flightTicks: 16,
    splash: 60,
    slowPercent: 45,
    lingerTicks: 100,
  }),
  tower('repeater', 70, { damage: 80, range: 140, cooldownTicks: 14, flightTicks: 8 }),
  tower('venom', 80, {
    damage: 20,
    range: 150,
    cooldownTicks: 60,
    flightTicks: 22,
    splash: 45,
    poison: 100,
    lingerTicks: 240,
  }),
  tower('mage', 100, {
    damage: 450,
    range: 170,
    cooldownTicks: 60,
    flightTicks: 16,
    piercesArmour: true,
  }),
  tower('ballista', 110, { damage: 640, range: 340, cooldownTicks: 150, flightTicks: 14 }),
  tower('storm', 110, { damage: 190, range: 180, cooldownTicks: 54, flightTicks: 4, chain: 3 }),
];

const COMMON = { armour: 0, healPercent: 0, attack: 1 };

export const MONSTERS: MonsterSpec[] = [
  { ...COMMON, kind: 'slime', hp: 400, speed: 110, gold: 5, score: 10, cooldownTicks: 60 },
  { ...COMMON, kind: 'rat', hp: 170, speed: 135, gold: 1, score: 5, cooldownTicks: 14 },
  { ...COMMON, kind: 'wolf', hp: 330, speed: 230, gold: 5, score: 15, cooldownTicks: 45 },
  {
    ...COMMON,
    kind: 'knight',
    hp: 600,
    speed: 90,
    armour: 100,
    gold: 9,
    score: 25,
    cooldownTicks: 70,
  },
  {
    ...COMMON,
    kind: 'troll',
    hp: 1200,
    speed: 85,
    healPercent: 4,
    attack: 2,
    gold: 14,
    score: 40,
    cooldownTicks: 100,
  },
  {
    ...COMMON,
    kind: 'dragon',
    hp: 6000,
    speed: 75,
    armour: 40,
    attack: 4,
    gold: 60,
    score: 300,
    cooldownTicks: 240,
  },
];

function stage(hpPercent: number, ...groups: [monster: string, count: number][]): Stage {
  return { hpPercent, groups: groups.map(([monster, count]) => ({ monster, count })) };
}

export const STAGES: Stage[] = [
  stage(100, ['slime', 8]),
  stage(125, ['slime', 6], ['rat', 12]),
  stage(160, ['wolf', 6], ['slime', 8]),
  stage(200, ['knight', 5], ['rat', 16]),
  stage(250, ['slime', 8], ['dragon', 1], ['wolf', 5]),
  stage(360, ['troll', 4], ['rat', 20], ['wolf', 6]),
  stage(540, ['knight', 8], ['wolf', 10]),
  stage(720, ['troll', 5], ['slime', 10], ['rat', 20]),
  stage(820, ['knight', 8], ['troll', 4], ['wolf', 12]),
  stage(880, ['knight', 6], ['dragon', 2], ['rat', 20], ['wolf', 8]),
];

export const RUN_NUMBERS: RunNumbers = {
  houseHp: 5,
  startGold: 160,
  firstBreakTicks: 1800,
  laterBreakTicks: 480,
  maxLevel: 5,
  maxTowers: 40,
  maxMoves: 3000,
  damagePercentPerLevel: 80,
  rangePercentPerLevel: 5,
  chainReach: 120,
  stagesPerBonus: 3,
  goldPerStage: 15,
  scorePerStage: 50,
  scorePerHouseHp: 200,
  goldPerScore: 1,
  scorePerGem: 10,
};

export const COLLECTION = {
  starters: ['archer', 'cannon', 'frost'],
  startGems: 300,
  drawPrice: 100,
  /** Each tower's chance in a draw, in percent. */
  odds: {
    archer: 16,
    cannon: 16,
    frost: 16,
    repeater: 12,
    venom: 12,
    mage: 12,
    ballista: 8,
    storm: 8,
  } as Record<string, number>,
  squadSize: 5,
  /** The duplicates that each rank of transcendence takes. */
  duplicatesForRank: [1, 2, 3],
  /** What a duplicate of a top-rank tower sells for. Less than a draw, or drawing would never end. */
  gemsPerDuplicate: 50,
  damagePercentPerRank: 20,
  rangePercentPerRank: 3,
};
