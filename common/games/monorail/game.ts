import * as z from 'zod/mini';
import type { Game } from '../../rules.ts';
import { MONORAIL_REFUSALS } from './legality.ts';
import { monorailRules } from './rules.ts';
import { REACH, SETUP } from './setup.ts';
import { type Monorail, type Setup, TRACKS } from './types.ts';

const count = z.int().check(z.gte(0));
const coordinate = z.int().check(z.gte(-REACH), z.lte(REACH));
const tile = z.object({ x: coordinate, y: coordinate, track: z.enum(TRACKS) });

export const TURN_OF_TILES = z.object({
  turn: count,
  tiles: z.array(tile).check(z.maxLength(SETUP.pile)),
});

/** The solver knows only this pile and this many tiles a turn. */
const setup: z.ZodMiniType<Setup> = z.object({
  pile: z.literal(SETUP.pile),
  tilesPerTurn: z.literal(SETUP.tilesPerTurn),
  turnMs: count,
  aloneMs: count,
});

export const monorail: Game<Monorail> = {
  rules: monorailRules,
  refusals: MONORAIL_REFUSALS,
  formats: { setup, moves: { lay: TURN_OF_TILES, declare: z.object({ turn: count }) } },
};
