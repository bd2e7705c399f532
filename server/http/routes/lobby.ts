import { Router } from 'express';
import type { Logger } from 'pino';
import { z } from 'zod';
import { parseCode } from '../../../common/codes.ts';
import { GAME_NAMES } from '../../../common/games/index.ts';
import { Refusal } from '../../../common/refusals.ts';
import { CLOCK_FACTORS, PROTOCOLS, STRENGTHS } from '../../../common/wire.ts';
import { parseInput } from '../../base/input.ts';
import type { RateLimits } from '../../base/RateLimits.ts';
import type { Announcer } from '../../lobby/Announcer.ts';
import type { LobbyFeed } from '../../lobby/LobbyFeed.ts';
import type { Tables } from '../../lobby/Tables.ts';
import type { Logins } from '../../players/Logins.ts';
import { warnOfBlockedSockets } from '../blockedSockets.ts';
import { clientAddress } from '../clientAddress.ts';

/** What every route that gives a seat takes. */
export const SEAT = z.object({ protocol: z.enum(PROTOCOLS).optional() });

export const NEW_TABLE = SEAT.extend({
  game: z.enum(GAME_NAMES),
  visibility: z.enum(['public', 'private']).optional(),
  opponent: z.literal('house').optional(),
  strength: z.enum(STRENGTHS).optional(),
  clockFactor: z.literal(CLOCK_FACTORS).optional(),
  options: z.looseObject({}).optional(),
});

export const FILTER = z.object({ game: z.enum(GAME_NAMES).optional() });

export const JOIN = SEAT.extend({
  watch: z.boolean().optional(),
  tab: z.string().max(64).optional(),
  takeOver: z.boolean().optional(),
  socketFailed: z.boolean().optional(),
});

const LEAVE = z.object({ matchId: z.string().optional(), tab: JOIN.shape.tab });

function codeIn(typed: string): string {
  const code = parseCode(typed);
  if (!code) throw new Refusal('no_such_table');
  return code;
}

interface Dependencies {
  tables: Tables;
  feed: LobbyFeed;
  announcer: Announcer;
  logins: Logins;
  rates: RateLimits;
  log: Logger;
}

export function lobbyRoutes({ tables, feed, announcer, logins, rates, log }: Dependencies): Router {
  const routes = Router();

  routes.get('/lobby', (request, response) => {
    response.json(feed.listingOf(parseInput(FILTER, request.query).game));
  });

  routes.get('/lobby/events', async (request, response) => {
    const { game } = parseInput(FILTER, request.query);
    const login = await logins.optional(request, response);
    feed.add({ stream: response, address: clientAddress(request), login }, game);
  });

  routes.get('/announcement', (_request, response) => {
    response.json({ announcement: announcer.current });
  });

  routes.get('/me/tables', async (request, response) => {
    const login = await logins.required(request, response);
    response.json({ tables: await tables.ownedBy(login.player.id) });
  });

  routes.post('/tables', async (request, response) => {
    const login = await logins.required(request, response);
    const { protocol, ...wanted } = parseInput(NEW_TABLE, request.body);
    // The player's own limit comes first, so that one player cannot use up their address's limit.
    await rates.spend('newTablesPerPlayer', login.player.id);
    await rates.spend('newTablesPerAddress', clientAddress(request));
    response.json(await tables.open({ ...login, protocol }, wanted));
  });

  routes.get('/tables/:code', async (request, response) => {
    await rates.spend('profilesPerAddress', clientAddress(request));
    response.json(await tables.describe(codeIn(request.params.code)));
  });

  routes.post('/tables/:code/join', async (request, response) => {
    const login = await logins.required(request, response);
    const { protocol, ...join } = parseInput(JOIN, request.body);
    await rates.spend('joinsPerPlayer', login.player.id);
    if (join.socketFailed) warnOfBlockedSockets(log);
    response.json(await tables.join(codeIn(request.params.code), { ...login, protocol }, join));
  });

  routes.post('/tables/:code/leave', async (request, response) => {
    const { player } = await logins.required(request, response);
    const meant = parseInput(LEAVE, request.body);
    await rates.spend('joinsPerPlayer', player.id);
    await tables.leave(codeIn(request.params.code), player.id, meant);
    response.json({ ok: true });
  });

  return routes;
}
