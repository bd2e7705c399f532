import * as z from 'zod/mini';
import type { Formats } from '../../game.ts';
import type { Setup } from './types.ts';

const integer = (least: number, most: number): z.ZodMiniInt =>
  z.int().check(z.gte(least), z.lte(most));
const listOf = <T extends z.ZodMiniType>(item: T, most: number): z.ZodMiniArray<T> =>
  z.array(item).check(z.minLength(1), z.maxLength(most));

const amount = integer(0, 1_000_000);
const positive = integer(1, 1_000_000);
const ticks = integer(1, 10_000);
const kind = z.string().check(z.maxLength(32));

const tower = z.object({
  kind,
  price: positive,
  upgradeValue: z.number().check(z.gte(0), z.lte(100)),
  damage: amount,
  range: amount,
  cooldownTicks: ticks,
  flightTicks: integer(1, 120),
  splash: amount,
  chain: integer(0, 10),
  piercesArmour: z.boolean(),
  slowPercent: integer(0, 90),
  poison: amount,
  lingerTicks: amount,
});

const monster = z.object({
  kind,
  hp: positive,
  speed: integer(30, 1000),
  armour: amount,
  healPercent: integer(0, 100),
  attack: amount,
  gold: amount,
  score: amount,
  cooldownTicks: ticks,
});

const stage = z.object({
  groups: listOf(z.object({ monster: kind, count: integer(1, 50) }), 8),
  hpPercent: positive,
});

/** Any catalog's numbers, within bounds that keep the replay of a made-up record finite. */
const setup: z.ZodMiniType<Setup> = z
  .object({
    houseHp: positive,
    startGold: amount,
    firstBreakTicks: ticks,
    laterBreakTicks: ticks,
    maxLevel: positive,
    maxTowers: integer(1, 100),
    maxMoves: positive,
    damagePercentPerLevel: amount,
    rangePercentPerLevel: amount,
    chainReach: amount,
    stagesPerBonus: positive,
    goldPerStage: amount,
    scorePerStage: amount,
    scorePerHouseHp: amount,
    goldPerScore: positive,
    scorePerGem: positive,
    squad: listOf(tower, 20),
    monsters: listOf(monster, 50),
    stages: listOf(stage, 20),
  })
  .check(
    z.refine(({ stages, monsters }) => {
      const kinds = monsters.map((spec) => spec.kind);
      return stages.every(({ groups }) => groups.every((group) => kinds.includes(group.monster)));
    }, 'a stage names a monster that is not listed'),
  );

const coordinate = integer(-10_000, 10_000);

export const defenseFormats: Formats = {
  setup: () => setup,
  moves: {
    build: z.object({ kind, x: coordinate, y: coordinate }),
    upgrade: z.object({ tower: amount, level: positive }),
    sell: z.object({ tower: amount }),
    skipBreak: z.object({ stage: positive }),
    pause: z.object({}),
    resume: z.object({}),
    setSpeed: z.object({ speed: z.literal([1, 2]) }),
  },
};
