import { z } from 'zod';
import { GAME_NAMES, gameNamed } from '../../../common/games/index.ts';
import type { ActionResult, InventoryRules } from '../../../common/inventory.ts';
import { SIZES } from '../../../common/limits.ts';
import { Refusal } from '../../../common/refusals.ts';
import { parseInput } from '../../base/input.ts';
import type { RateLimits } from '../../base/RateLimits.ts';
import type { Inventories } from '../../players/Inventories.ts';
import { OBJECT, type Shape } from '../replies/wire.ts';
import { type Route, route } from '../route.ts';
import { GAME } from './lobby.ts';

export const REQUEST = z.object({
  requestId: z.string().min(1).max(SIZES.requestIdCharacters),
  seen: z.record(z.string(), z.unknown()).optional(),
});

function inventoryOf(game: string): InventoryRules {
  const { inventory } = gameNamed(game);
  if (!inventory) throw new Refusal('no_holdings');
  return inventory;
}

const ACTION = GAME.extend({ action: z.string() }).transform(({ game, action: name }) => {
  const inventory = inventoryOf(game);
  const action = Object.hasOwn(inventory.actions, name) && inventory.actions[name];
  if (!action) throw new Refusal('not_found');
  return { game, inventory, name, format: action.format };
});

const EACH_ACTION = GAME_NAMES.flatMap((game) =>
  Object.entries(gameNamed(game).inventory?.actions ?? {}).map(([name, { format }]) => ({
    path: `/api/holdings/${game}/${name}`,
    summary: `The action ${name} in ${game}`,
    body: format,
  })),
);

interface Dependencies {
  inventories: Inventories;
  rates: RateLimits;
}

export function inventoryRoutes({ inventories, rates }: Dependencies): Route[] {
  return [
    route('GET /api/catalogs/:game', {
      summary: 'The numbers of a game that has holdings',
      params: GAME,
      reply: OBJECT,
      answer: ({ params }) => inventoryOf(params.game).catalog,
    }),

    route('GET /api/holdings/:game', {
      summary: 'What you own in a game',
      token: 'required',
      params: GAME,
      reply: z.object({ holdings: OBJECT }),
      async answer({ login, params: { game } }) {
        const playerId = login.player.id;
        const inventory = inventoryOf(game);
        await rates.spend('holdingsPerPlayer', playerId);
        const { holdings } = await inventories.read({ playerId, game }, inventory);
        return { holdings };
      },
    }),

    route('POST /api/holdings/:game/:action', {
      summary: 'Change your holdings by one of the game’s actions',
      token: 'required',
      params: ACTION,
      body: REQUEST,
      cases: EACH_ACTION,
      reply: z.object({
        holdings: OBJECT,
        gained: OBJECT.optional(),
      } satisfies Shape<ActionResult>),
      async answer({ login, params, body: { requestId, seen = {} }, request }) {
        const { game, inventory, name, format } = params;
        const playerId = login.player.id;
        const input = parseInput(format, request.body);
        await rates.spend('holdingsPerPlayer', playerId);
        return inventories.act({ playerId, game }, inventory, { requestId, name, input, seen });
      },
    }),
  ];
}
