import { Router } from 'express';
import { z } from 'zod';
import { parseCode } from '../../common/codes.ts';
import { GAME_NAMES } from '../../common/games/index.ts';
import { Refusal } from '../../common/refusals.ts';
import { clientAddress } from '../http/clientAddress.ts';
import { parseInput } from '../input.ts';
import type { Tokens } from '../players/Tokens.ts';
import type { Services } from '../services.ts';
import type { LobbyFeed } from './LobbyFeed.ts';
import type { Tables } from './Tables.ts';

const NEW_TABLE = z.object({
  game: z.enum(GAME_NAMES),
  visibility: z.enum(['public', 'private']).optional(),
  opponent: z.literal('house').optional(),
});

const JOIN = z.object({
  watch: z.boolean().optional(),
  tab: z.string().max(64).optional(),
  takeOver: z.boolean().optional(),
});

export function lobbyRoutes(
  services: Services,
  tokens: Tokens,
  tables: Tables,
  feed: LobbyFeed,
): Router {
  const { rates, listing, storage } = services;
  const routes = Router();

  routes.get('/lobby', (_request, response) => {
    response.json(listing.snapshot());
  });

  routes.get('/lobby/events', (request, response) => {
    feed.add(response, rates.isOn ? clientAddress(request) : null);
  });

  routes.get('/me/tables', async (request, response) => {
    const player = await tokens.playerOf(request);
    response.json({ tables: await storage.tablesOf(player.id) });
  });

  routes.post('/tables', async (request, response) => {
    const player = await tokens.playerOf(request);
    const wanted = parseInput(NEW_TABLE, request.body);
    // The player's own limit comes first, so that one player cannot use up their neighbours'.
    await rates.spend('newTablesPerPlayer', player.id);
    await rates.spend('newTablesPerAddress', clientAddress(request));
    response.json(await tables.open(player, wanted));
  });

  routes.post('/tables/:code/join', async (request, response) => {
    const player = await tokens.playerOf(request);
    const join = parseInput(JOIN, request.body);
    await rates.spend('joinsPerPlayer', player.id);
    const code = parseCode(request.params.code);
    if (!code) throw new Refusal('no_such_table');
    response.json(await tables.join(code, player, join));
  });

  return routes;
}
