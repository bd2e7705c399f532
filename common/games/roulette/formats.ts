import * as z from 'zod/mini';
import type { Formats } from '../../rules.ts';
import { SETUP } from './setup.ts';
import type { Setup } from './types.ts';

const target = z.enum(['self', 'enemy']);
const count = z.int().check(z.gte(0));

/** Only the clock is free. A server that could pick the other numbers late would get a say in the draws. */
const setup: z.ZodMiniType<Setup> = z.object({
  maxHp: z.literal(SETUP.maxHp),
  chambers: z.literal(SETUP.chambers),
  slots: z.literal(SETUP.slots),
  itemsPerDeal: z.literal(SETUP.itemsPerDeal),
  bombDamage: z.literal(SETUP.bombDamage),
  timeoutsToForfeit: z.literal(SETUP.timeoutsToForfeit),
  aimsPerTurn: z.literal(SETUP.aimsPerTurn),
  turnMs: count,
  tossMs: count,
  shotMs: count,
  loadMs: count,
});

export const rouletteFormats: Formats = {
  setup,
  moves: {
    aim: z.object({ target }),
    useItem: z.object({ slot: count.check(z.lt(SETUP.slots)), turn: count }),
    fire: z.object({ turn: count, target: z.optional(target) }),
  },
};
