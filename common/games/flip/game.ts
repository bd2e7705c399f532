import * as z from 'zod/mini';
import type { Game } from '../../game.ts';
import { shippedNumbers } from '../../shipped.ts';
import { FLIP_BOTS } from './bot.ts';
import { FLIP_REFUSALS, flipRules } from './rules.ts';
import { SETUP } from './setup.ts';
import { type Flip, VIEW } from './types.ts';

const RELEASED = { cards: [16], tickMs: [50], roundMs: [10_000], flipsPerSecond: [12] };

const card = z.int().check(z.gte(0), z.lt(Math.max(SETUP.cards, ...RELEASED.cards)));

export const flip: Game<Flip> = {
  rules: flipRules,
  view: VIEW,
  bots: FLIP_BOTS,
  refusals: FLIP_REFUSALS,
  formats: {
    setup: () => z.object(shippedNumbers(SETUP, RELEASED)),
    moves: { flip: z.object({ card }) },
  },
};
