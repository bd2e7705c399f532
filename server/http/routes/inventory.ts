import { type Request, Router } from 'express';
import { z } from 'zod';
import { GAME_NAMES, gameNamed } from '../../../common/games/index.ts';
import type { InventoryRules } from '../../../common/inventory.ts';
import { SIZES } from '../../../common/limits.ts';
import { Refusal } from '../../../common/refusals.ts';
import { parseInput } from '../../base/input.ts';
import type { RateLimits } from '../../base/RateLimits.ts';
import type { Inventories } from '../../players/Inventories.ts';
import type { Logins } from '../../players/Logins.ts';

const GAME = z.object({ game: z.enum(GAME_NAMES) });
export const REQUEST = z.object({
  requestId: z.string().min(1).max(SIZES.requestIdCharacters),
  seen: z.record(z.string(), z.unknown()).optional(),
});

function inventoryIn({ params }: Request): { game: string; inventory: InventoryRules } {
  const { game } = parseInput(GAME, params);
  const { inventory } = gameNamed(game);
  if (!inventory) throw new Refusal('no_holdings');
  return { game, inventory };
}

interface Dependencies {
  inventories: Inventories;
  logins: Logins;
  rates: RateLimits;
}

export function inventoryRoutes({ inventories, logins, rates }: Dependencies): Router {
  const routes = Router();

  routes.get('/catalogs/:game', (request, response) => {
    response.json(inventoryIn(request).inventory.catalog);
  });

  routes.get('/holdings/:game', async (request, response) => {
    const playerId = (await logins.required(request, response)).player.id;
    const { game, inventory } = inventoryIn(request);
    await rates.spend('holdingsPerPlayer', playerId);
    const { holdings } = await inventories.read({ playerId, game }, inventory);
    response.json({ holdings });
  });

  routes.post('/holdings/:game/:action', async (request, response) => {
    const playerId = (await logins.required(request, response)).player.id;
    const { game, inventory } = inventoryIn(request);
    const name = request.params.action;
    const action = Object.hasOwn(inventory.actions, name) && inventory.actions[name];
    if (!action) throw new Refusal('not_found');
    const { requestId, seen = {} } = parseInput(REQUEST, request.body);
    const input = parseInput(action.format, request.body);
    await rates.spend('holdingsPerPlayer', playerId);
    response.json(
      await inventories.act({ playerId, game }, inventory, { requestId, name, input, seen }),
    );
  });

  return routes;
}
