import { Router } from 'express';
import { z } from 'zod';
import { AVATARS } from '../../common/avatars.ts';
import { clientAddress } from '../http/clientAddress.ts';
import { parseInput } from '../input.ts';
import type { Tables } from '../lobby/Tables.ts';
import type { QueueDesk } from '../queue/QueueDesk.ts';
import type { Services } from '../services.ts';
import type { Accounts } from './Accounts.ts';
import type { Logins } from './Logins.ts';

const OK = { ok: true };
const avatar = z.enum(AVATARS, 'Invalid input: expected an avatar such as fox-orange').optional();
export const GUEST = z.object({ name: z.string(), bot: z.boolean().optional(), avatar });
export const CHANGES = z.object({ name: z.string().optional(), avatar });
export const SIGN_UP = z.object({ name: z.string(), password: z.string() });
export const LOG_IN = SIGN_UP.extend({ device: z.string().optional() });
export const NEW_PASSWORD = z.object({ password: z.string(), newPassword: z.string() });
export const FAREWELL = z.object({ password: z.string().default('') });

export function playerRoutes(
  services: Services,
  logins: Logins,
  accounts: Accounts,
  tables: Tables,
  queue: QueueDesk,
): Router {
  const { rates, cluster } = services;
  const routes = Router();

  routes.post('/guests', async (request, response) => {
    const guest = parseInput(GUEST, request.body);
    await rates.spend('signInsPerAddress', clientAddress(request));
    response.json(await logins.begin(await accounts.addGuest(guest)));
  });

  routes.post('/accounts', async (request, response) => {
    const guest = await logins.optional(request, response, { evenIfBanned: false });
    const credentials = parseInput(SIGN_UP, request.body);
    await rates.spend('signInsPerAddress', clientAddress(request));
    const session = await accounts.signUp(guest, credentials, clientAddress(request));
    if (guest) cluster.tell('playerChanged', session.player);
    response.json(session);
  });

  routes.post('/sessions', async (request, response) => {
    response.json(await accounts.logIn(parseInput(LOG_IN, request.body), clientAddress(request)));
  });

  routes.delete('/sessions/current', async (request, response) => {
    await accounts.logOut(await logins.required(request, response, { evenIfBanned: true }));
    response.json(OK);
  });

  routes.get('/me', async (request, response) => {
    response.json({ player: (await logins.required(request, response)).player });
  });

  routes.patch('/me', async (request, response) => {
    const { player } = await logins.required(request, response);
    const changes = parseInput(CHANGES, request.body);
    await rates.spend('profileChangesPerPlayer', player.id);
    const changed = await accounts.edit(player, changes);
    cluster.tell('playerChanged', changed);
    response.json({ player: changed });
  });

  routes.put('/me/password', async (request, response) => {
    const login = await logins.required(request, response);
    const { password, newPassword } = parseInput(NEW_PASSWORD, request.body);
    await accounts.changePassword(login, password, newPassword, clientAddress(request));
    response.json(OK);
  });

  routes.delete('/me', async (request, response) => {
    const login = await logins.required(request, response);
    const { password } = parseInput(FAREWELL, request.body);
    await accounts.remove(login, password, clientAddress(request), async () => {
      await queue.cancel(login.player.id);
      await tables.leaveAll(login.player.id);
    });
    response.json(OK);
  });

  return routes;
}
