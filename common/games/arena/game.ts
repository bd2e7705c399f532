import * as z from 'zod/mini';
import type { Game } from '../../game.ts';
import { ACTION_REFUSALS } from './actions.ts';
import { SEATING_REFUSALS } from './badge.ts';
import { ARENA_BOTS } from './bot.ts';
import { arenaInventory } from './inventory.ts';
import { ARENA_REFUSALS, arenaRules } from './rules.ts';
import { type Arena, EFFECT_TYPES, JOBS, NATIONS, type Setup, VIEW } from './types.ts';

const amount = z.int().check(z.gte(0), z.lte(1_000_000));
const id = z.string().check(z.maxLength(32));
const stats = z.object({ hp: amount, atk: amount, mp: amount, spd: amount });
const prize = z.object({ xp: amount, gold: amount });

const effect = z
  .object({ type: z.enum(EFFECT_TYPES), fixed: amount, shares: z.partial(stats) })
  .check(
    z.refine(
      ({ type, fixed, shares }) =>
        type !== 'stun' || (fixed <= 10 && Object.keys(shares).length === 0),
      'a stun lasts a fixed number of turns, up to 10',
    ),
  );

const fighter = z.object({
  job: z.enum(JOBS),
  nation: z.enum(NATIONS),
  level: amount,
  xp: amount,
  weapon: z.nullable(id),
  armour: z.nullable(id),
  stats,
  skills: z.array(z.object({ id, cost: amount, effects: z.array(effect) })).check(z.minLength(1)),
  prizes: z.object({ win: prize, loss: prize }),
});

/** Accepts the numbers of any catalog, so that old records still parse. */
const setup: z.ZodMiniType<Setup> = z.object({
  fighters: z.array(fighter).check(z.length(2)),
  variancePercent: amount.check(z.lte(100)),
  poisonTurns: amount,
  timeoutsToForfeit: amount,
  turnsToEarn: amount,
  turnMs: amount,
  showMs: amount,
});

export const arena: Game<Arena> = {
  rules: arenaRules,
  refusals: { ...ARENA_REFUSALS, ...ACTION_REFUSALS, ...SEATING_REFUSALS },
  view: VIEW,
  bots: ARENA_BOTS,
  formats: { setup: () => setup, moves: { useSkill: z.object({ skill: id, turn: amount }) } },
  inventory: arenaInventory,
};
