import * as z from 'zod/mini';
import type { Game } from '../../rules.ts';
import { FLIP_REFUSALS, flipRules } from './rules.ts';
import { SETUP } from './setup.ts';
import type { Flip, Setup } from './types.ts';

const setup: z.ZodMiniType<Setup> = z.object({
  cards: z.literal(SETUP.cards),
  tickMs: z.literal(SETUP.tickMs),
  roundMs: z.literal(SETUP.roundMs),
  flipsPerSecond: z.literal(SETUP.flipsPerSecond),
});

export const flip: Game<Flip> = {
  rules: flipRules,
  refusals: FLIP_REFUSALS,
  formats: {
    setup,
    moves: { flip: z.object({ card: z.int().check(z.gte(0), z.lt(SETUP.cards)) }) },
  },
};
