import { Router } from 'express';
import { z } from 'zod';
import { parseCode } from '../../common/codes.ts';
import { GAME_NAMES } from '../../common/games/index.ts';
import { Refusal } from '../../common/refusals.ts';
import { parseInput } from '../input.ts';
import type { Tokens } from '../players/Tokens.ts';
import type { Services } from '../services.ts';
import type { LobbyFeed } from './LobbyFeed.ts';
import { joinTable, openTable } from './tables.ts';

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

export function lobbyRoutes(services: Services, tokens: Tokens, feed: LobbyFeed): Router {
  const routes = Router();

  routes.get('/lobby', (_request, response) => {
    response.json(services.listing.snapshot());
  });

  routes.get('/lobby/events', (_request, response) => feed.add(response));

  routes.post('/tables', async (request, response) => {
    const player = await tokens.playerOf(request);
    response.json(await openTable(services, player, parseInput(NEW_TABLE, request.body)));
  });

  routes.post('/tables/:code/join', async (request, response) => {
    const player = await tokens.playerOf(request);
    const join = parseInput(JOIN, request.body);
    const code = parseCode(request.params.code);
    if (!code) throw new Refusal('no_such_table');
    response.json(await joinTable(code, player, join));
  });

  return routes;
}
