import { createHash } from 'node:crypto';
import { type Request, Router } from 'express';
import { z } from 'zod';
import { GAME_NAMES, gameNamed } from '../../common/games/index.ts';
import type { Keeper } from '../../common/holdings.ts';
import { SIZES } from '../../common/limits.ts';
import { Random, streamKey } from '../../common/random.ts';
import { inNameOf, Refusal } from '../../common/refusals.ts';
import { parseInput } from '../input.ts';
import type { Logins } from '../players/Logins.ts';
import type { Services } from '../services.ts';
import { isAsSeen } from './isAsSeen.ts';

const GAME = z.object({ game: z.enum(GAME_NAMES) });
export const REQUEST = z.object({
  requestId: z.string().min(1).max(SIZES.requestIdCharacters),
  /** The part of the holdings that the action relies on, as the caller last saw it. */
  seen: z.record(z.string(), z.unknown()).optional(),
});

function keeperIn({ params }: Request): { game: string; keeper: Keeper } {
  const { game } = parseInput(GAME, params);
  const { keeper } = gameNamed(game);
  if (!keeper) throw new Refusal('no_holdings');
  return { game, keeper };
}

function fingerprintOf(name: string, input: object): string {
  return createHash('sha256')
    .update(JSON.stringify([name, input]))
    .digest('base64url')
    .slice(0, 16);
}

export function holdingRoutes({ storage, rates, newSeed }: Services, logins: Logins): Router {
  const routes = Router();

  routes.get('/catalogs/:game', (request, response) => {
    response.json(keeperIn(request).keeper.catalog);
  });

  routes.get('/holdings/:game', async (request, response) => {
    const playerId = (await logins.required(request, response)).player.id;
    const { game } = keeperIn(request);
    await rates.spend('holdingsPerPlayer', playerId);
    response.json({ holdings: await storage.holdings.read({ playerId, game }) });
  });

  routes.post('/holdings/:game/:action', async (request, response) => {
    const playerId = (await logins.required(request, response)).player.id;
    const { game, keeper } = keeperIn(request);
    const name = request.params.action;
    const action = Object.hasOwn(keeper.actions, name) && keeper.actions[name];
    if (!action) throw new Refusal('not_found');
    const { requestId, seen = {} } = parseInput(REQUEST, request.body);
    const input = parseInput(action.format, request.body);
    await rates.spend('holdingsPerPlayer', playerId);

    const receipt = { requestId, fingerprint: fingerprintOf(name, input) };
    const dealt = await storage.holdings.change({ playerId, game }, receipt, (holdings) => {
      if (!isAsSeen(holdings, seen)) throw new Refusal('stale_holdings');
      return inNameOf(game, () =>
        action.run(holdings, input, new Random(streamKey(newSeed(), []))),
      );
    });
    response.json(dealt);
  });

  return routes;
}
