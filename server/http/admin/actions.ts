import { type Request, Router } from 'express';
import type { Logger } from 'pino';
import { z } from 'zod';
import { parseCode } from '../../../common/codes.ts';
import { Refusal } from '../../../common/refusals.ts';
import { cleanChat } from '../../../common/text.ts';
import type { Player } from '../../../common/wire.ts';
import { overviewOf } from '../../admin/overview.ts';
import { parseInput, UUID } from '../../base/input.ts';
import type { Cluster } from '../../cluster/Cluster.ts';
import type { Announcer } from '../../lobby/Announcer.ts';
import type { Tables } from '../../lobby/Tables.ts';
import type { Parties } from '../../party/Parties.ts';
import type { Accounts } from '../../players/Accounts.ts';
import type { Storage } from '../../storage/Storage.ts';
import { clientAddress } from '../clientAddress.ts';

const OK = { ok: true };
export const SEARCH = z.object({
  search: z
    .string()
    .max(100)
    .regex(/^[^\0]*$/)
    .default(''),
});
export const ANNOUNCEMENT = z.object({ text: z.string() });

interface Dependencies {
  accounts: Accounts;
  tables: Tables;
  parties: Parties;
  storage: Storage;
  cluster: Cluster;
  announcer: Announcer;
  log: Logger;
}

/** The routes under `/admin/api`. Each action is logged. */
export function actionRoutes({
  accounts,
  tables,
  parties,
  storage,
  cluster,
  announcer,
  log,
}: Dependencies): Router {
  const routes = Router();

  async function playerIn({ params }: Request): Promise<Player> {
    const id = String(params.id);
    const player = UUID.test(id) && (await storage.players.byId(id));
    if (!player) throw new Refusal('no_such_player');
    return player;
  }

  routes.get('/overview', async (request, response) => {
    const { search } = parseInput(SEARCH, request.query);
    response.json(await overviewOf({ cluster, storage, announcer }, search.normalize().trim()));
  });

  routes.delete('/tables/:code', async (request, response) => {
    const code = parseCode(request.params.code);
    if (!code) throw new Refusal('no_such_table');
    await tables.close(code);
    log.info({ table: code }, 'The host closed a table');
    response.json(OK);
  });

  routes.put('/players/:id/ban', async (request, response) => {
    const { id, name } = await playerIn(request);
    // Refuse while the cluster is unhealthy, or the player could play on at a server that missed
    // the ban.
    await cluster.checkHealth();
    await storage.roster.ban(id);
    log.info({ player: id, name }, 'The host banned a player');
    cluster.tell('loginsEnded', { playerId: id });
    await parties.leaveAll(id);
    // If a table cannot be reached now, the player loses that seat later, as any absent player
    // does.
    await tables.leaveAll(id).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
    response.json(OK);
  });

  routes.delete('/players/:id/ban', async (request, response) => {
    const { id, name } = await playerIn(request);
    await storage.roster.unban(id);
    log.info({ player: id, name }, 'The host lifted a ban');
    response.json(OK);
  });

  routes.post('/players/:id/password', async (request, response) => {
    const player = await playerIn(request);
    const password = await accounts.resetPassword(player, clientAddress(request));
    log.info({ player: player.id, name: player.name }, 'The host reset a password');
    response.json({ password });
  });

  routes.put('/announcement', async (request, response) => {
    const text = cleanChat(parseInput(ANNOUNCEMENT, request.body).text);
    await announcer.set(text);
    log.info({ text }, 'The host made an announcement');
    response.json(OK);
  });

  routes.delete('/announcement', async (_request, response) => {
    await announcer.set(null);
    log.info('The host took the announcement down');
    response.json(OK);
  });

  return routes;
}
