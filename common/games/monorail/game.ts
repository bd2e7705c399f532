import * as z from 'zod/mini';
import type { Game } from '../../game.ts';
import { Refusal } from '../../refusals.ts';
import { shippedNumbers } from '../../shipped.ts';
import { draftRefusal, MONORAIL_REFUSALS } from './legality.ts';
import { monorailRules } from './rules.ts';
import { REACH, SETUP } from './setup.ts';
import { type Monorail, type State, TILES, type Tile, TRACKS, VIEW } from './types.ts';

const RELEASED = { pile: [16], tilesPerTurn: [3] };

const count = z.int().check(z.gte(0));
const coordinate = z.int().check(z.gte(-REACH), z.lte(REACH));
const tile = z.object({ x: coordinate, y: coordinate, track: z.enum(TRACKS) });

export const TURN_OF_TILES = z.object({
  turn: count,
  tiles: z.array(tile).check(z.maxLength(Math.max(SETUP.pile, ...RELEASED.pile))),
});

/** The mover's tentative tiles. */
function showDraft(state: State, seat: number, draft: z.infer<typeof TURN_OF_TILES>): Tile[] {
  const reason = draftRefusal(state, { type: 'lay', seat, ...draft });
  if (reason) throw new Refusal(reason);
  return draft.tiles;
}

export const monorail: Game<Monorail> = {
  rules: monorailRules,
  view: VIEW,
  previews: { draft: { field: TILES, lasts: 'step', format: TURN_OF_TILES, show: showDraft } },
  refusals: MONORAIL_REFUSALS,
  formats: {
    setup: () => z.object({ ...shippedNumbers(SETUP, RELEASED), turnMs: count, aloneMs: count }),
    moves: { lay: TURN_OF_TILES, declare: z.object({ turn: count }) },
  },
};
