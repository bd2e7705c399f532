// Every number of the game. A duel copies those that it uses, so they can change without harm to records.
// `npm run balance` shows what a change does. Ids are stored in characters, and must stay.
import { WIDEST_LEVEL_GAP } from './badge.ts';
import type { Effect, Job, Nation, Skill, Stats } from './types.ts';

export const JOB_STATS: Record<Job, { base: Stats; perLevel: Stats }> = {
  warrior: {
    base: { hp: 162, atk: 20, mp: 18, spd: 8 },
    perLevel: { hp: 18.5, atk: 2, mp: 1, spd: 0.6 },
  },
  archer: {
    base: { hp: 140, atk: 21, mp: 19, spd: 12 },
    perLevel: { hp: 15.5, atk: 2.1, mp: 1.1, spd: 0.9 },
  },
  cleric: {
    base: { hp: 152, atk: 19, mp: 27, spd: 10 },
    perLevel: { hp: 16, atk: 1.8, mp: 1.4, spd: 0.7 },
  },
};

export const NATION_STATS: Record<Nation, Stats> = {
  highland: { hp: 16, atk: 0, mp: 0, spd: 0 },
  ember: { hp: 0, atk: 2, mp: 0, spd: 0 },
  tide: { hp: 0, atk: 0, mp: 4, spd: 3 },
};

const sized =
  (type: Effect['type']) =>
  (fixed: number, shares: Effect['shares']): Effect => ({ type, fixed, shares });
const [damage, heal, guard, poison] = [
  sized('damage'),
  sized('heal'),
  sized('guard'),
  sized('poison'),
];
const STUN: Effect = { type: 'stun', fixed: 1, shares: {} };

const skill = (id: string, cost: number, ...effects: Effect[]): Skill => ({ id, cost, effects });

export const BASIC_ATTACK = skill('attack', 0, damage(0, { atk: 100 }));

/** The skills of level 1 are all known from the start. Of each later offer, a character learns one. */
export const SKILL_OFFERS: Record<Job, { level: number; skills: Skill[] }[]> = {
  warrior: [
    {
      level: 1,
      skills: [
        skill('heavyBlow', 6, damage(4, { atk: 140 })),
        skill('brace', 5, damage(0, { atk: 60 }), guard(6, { hp: 7 })),
      ],
    },
    {
      level: 2,
      skills: [
        skill('shieldBash', 8, damage(2, { atk: 80 }), STUN),
        skill('rend', 7, damage(0, { atk: 90 }), poison(1, { atk: 28 })),
      ],
    },
    {
      level: 6,
      skills: [
        skill('cleave', 11, damage(6, { atk: 205 })),
        skill('secondWind', 10, heal(14, { hp: 22 })),
      ],
    },
    {
      level: 11,
      skills: [
        skill('whirlwind', 16, damage(4, { atk: 140 }), damage(4, { atk: 140 })),
        skill('ironWall', 14, damage(0, { atk: 110 }), guard(10, { hp: 16 })),
      ],
    },
  ],
  archer: [
    {
      level: 1,
      skills: [
        skill('aimedShot', 6, damage(3, { atk: 115, spd: 55 })),
        skill('poisonArrow', 7, damage(0, { atk: 70 }), poison(1, { atk: 32 })),
      ],
    },
    {
      level: 2,
      skills: [
        skill('doubleShot', 8, damage(1, { atk: 90 }), damage(1, { atk: 90 })),
        skill('sidestep', 6, damage(0, { atk: 80 }), guard(4, { spd: 150 })),
      ],
    },
    {
      level: 6,
      skills: [
        skill('pinningShot', 10, damage(4, { atk: 105 }), STUN),
        skill('herbs', 10, heal(12, { hp: 17, spd: 100 })),
      ],
    },
    {
      level: 11,
      skills: [
        skill('arrowRain', 16, ...Array<Effect>(3).fill(damage(2, { atk: 95 }))),
        skill('viper', 14, damage(0, { atk: 120 }), poison(3, { atk: 50 })),
      ],
    },
  ],
  cleric: [
    {
      level: 1,
      skills: [
        skill('smite', 6, damage(3, { atk: 105, mp: 20 })),
        skill('mend', 7, heal(6, { atk: 100, mp: 25 })),
      ],
    },
    {
      level: 2,
      skills: [
        skill('ward', 6, damage(0, { atk: 70 }), guard(4, { mp: 45 })),
        skill('curse', 7, poison(2, { atk: 40, mp: 8 })),
      ],
    },
    {
      level: 6,
      skills: [
        skill('radiance', 11, damage(4, { atk: 110 }), STUN),
        skill('drain', 10, damage(2, { atk: 130 }), heal(4, { atk: 70 })),
      ],
    },
    {
      level: 11,
      skills: [
        skill('judgement', 16, damage(8, { atk: 200, mp: 55 })),
        skill('sanctuary', 15, heal(10, { hp: 16 }), guard(8, { mp: 65 })),
      ],
    },
  ],
};

export const SLOTS = ['weapon', 'armour'] as const;
export type Slot = (typeof SLOTS)[number];

export interface Item {
  id: string;
  /** How the item is drawn on a fighter. */
  shape: 'sword' | 'bow' | 'staff' | 'dagger' | 'plate' | 'leather' | 'robe';
  slot: Slot;
  tier: number;
  level: number;
  /** Null if any job can use it. */
  job: Job | null;
  price: number;
  stats: Partial<Stats>;
}

const TIER_LEVELS = [1, 7, 12];

type Tier = [price: number, stats: Partial<Stats>];

function tiers(shape: Item['shape'], slot: Slot, job: Job | null, ...made: Tier[]): Item[] {
  return made.map(([price, stats], index) => {
    const tier = index + 1;
    return {
      id: `${shape}${tier}`,
      shape,
      slot,
      tier,
      level: TIER_LEVELS[index] ?? 1,
      job,
      price,
      stats,
    };
  });
}

export const ITEMS: Item[] = [
  ...tiers('sword', 'weapon', 'warrior', [60, { atk: 3 }], [320, { atk: 8 }], [800, { atk: 12 }]),
  ...tiers('bow', 'weapon', 'archer', [60, { atk: 3 }], [320, { atk: 8 }], [800, { atk: 14 }]),
  ...tiers(
    'staff',
    'weapon',
    'cleric',
    [60, { atk: 2, mp: 3 }],
    [320, { atk: 7, mp: 6 }],
    [800, { atk: 11, mp: 9 }],
  ),
  ...tiers(
    'dagger',
    'weapon',
    null,
    [40, { atk: 1, spd: 3 }],
    [280, { atk: 5, spd: 7 }],
    [720, { atk: 9, spd: 12 }],
  ),
  ...tiers(
    'plate',
    'armour',
    'warrior',
    [70, { hp: 26, spd: -1 }],
    [340, { hp: 66, spd: -2 }],
    [840, { hp: 116, spd: -3 }],
  ),
  ...tiers(
    'leather',
    'armour',
    null,
    [40, { hp: 14, spd: 2 }],
    [280, { hp: 40, spd: 4 }],
    [720, { hp: 72, spd: 6 }],
  ),
  ...tiers(
    'robe',
    'armour',
    null,
    [50, { hp: 10, mp: 5 }],
    [300, { hp: 28, mp: 9 }],
    [760, { hp: 52, mp: 14 }],
  ),
];

export const GROWTH = {
  maxLevel: 15,
  startGold: 30,
  /** The experience from level 1 to 2. Each later level takes `xpPerLevel` more than the one before. */
  firstXp: 100,
  xpPerLevel: 20,
  winXp: 100,
  lossXp: 20,
  /** A win's gold is this, and `goldPerLevel` for each level. */
  baseGold: 40,
  goldPerLevel: 10,
  /** The loser's share of the winner's gold. */
  lossPercent: 20,
  /** The share of the prizes that is paid in a duel that is not for full stakes. */
  lowStakesPercent: 50,
  turnsToEarn: 3,
  loadoutSize: 4,
  widestLevelGap: WIDEST_LEVEL_GAP,
};

export const DUEL = {
  variancePercent: 10,
  poisonTurns: 3,
  timeoutsToForfeit: 2,
  turnMs: 30_000,
  showMs: 2500,
};
