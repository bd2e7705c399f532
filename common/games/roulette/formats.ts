import * as z from 'zod/mini';
import type { Formats } from '../../rules.ts';
import { SETUP } from './setup.ts';
import type { Setup } from './types.ts';

const between = (low: number, high: number): z.ZodMiniType<number> =>
  z.int().check(z.gte(low), z.lte(high));
const count = z.int().check(z.gte(0));

const setup: z.ZodMiniType<Setup> = z.object({
  maxHp: between(1, 99),
  chambers: between(2, 99),
  slots: between(0, 99),
  itemsPerDeal: count,
  bombDamage: count,
  timeoutsToForfeit: count,
  aimsPerTurn: count,
  turnMs: count,
  tossMs: count,
  shotMs: count,
  loadMs: count,
});

export const rouletteFormats: Formats = {
  setup,
  moves: {
    aim: z.object({ target: z.enum(['self', 'enemy']) }),
    useItem: z.object({ slot: between(0, SETUP.slots - 1), turn: count }),
    fire: z.object({ turn: count }),
  },
};
