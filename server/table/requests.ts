import { z } from 'zod';
import { STRENGTHS } from '../../common/house.ts';
import { SIZES } from '../../common/limits.ts';
import { CLOCK_FACTORS } from '../../common/wire.ts';

const strength = z.object({ strength: z.enum(STRENGTHS) });

/** The payloads that every table takes. A game's moves are in its `formats`. */
export const REQUESTS = {
  ready: z.object({
    nonce: z
      .string()
      .max(SIZES.nonceCharacters)
      .refine((nonce) => nonce.isWellFormed(), 'Invalid input: half of a surrogate pair')
      .default(''),
  }),
  chat: z.object({ text: z.string() }),
  setClock: z.object({ clockFactor: z.literal(CLOCK_FACTORS) }),
  setStrength: strength,
  fillSeats: strength.partial(),
  remove: z.object({ playerId: z.string() }),
};
