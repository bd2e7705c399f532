import { Router } from 'express';
import { z } from 'zod';
import { AVATARS } from '../../../common/avatars.ts';
import { parseInput } from '../../base/input.ts';
import type { RateLimits } from '../../base/RateLimits.ts';
import type { Tables } from '../../lobby/Tables.ts';
import type { Parties } from '../../party/Parties.ts';
import type { Accounts } from '../../players/Accounts.ts';
import type { Logins } from '../../players/Logins.ts';
import type { SharedQueue } from '../../queue/SharedQueue.ts';
import { clientAddress } from '../clientAddress.ts';

const OK = { ok: true };
const avatar = z.enum(AVATARS, 'Invalid input: expected an avatar such as fox-orange').optional();
export const GUEST = z.object({ name: z.string(), bot: z.boolean().optional(), avatar });
export const CHANGES = z.object({ name: z.string().optional(), avatar });
export const SIGN_UP = z.object({ name: z.string(), password: z.string() });
export const LOG_IN = SIGN_UP.extend({ device: z.string().optional() });
export const NEW_PASSWORD = z.object({ password: z.string(), newPassword: z.string() });
export const DELETION = z.object({ password: z.string().default('') });

interface Dependencies {
  accounts: Accounts;
  logins: Logins;
  tables: Tables;
  queue: SharedQueue;
  parties: Parties;
  rates: RateLimits;
}

export function playerRoutes({
  accounts,
  logins,
  tables,
  queue,
  parties,
  rates,
}: Dependencies): Router {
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
    response.json(await accounts.signUp(guest, credentials, clientAddress(request)));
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
    response.json({ player: await accounts.edit(player, changes) });
  });

  routes.put('/me/password', async (request, response) => {
    const login = await logins.required(request, response);
    const { password, newPassword } = parseInput(NEW_PASSWORD, request.body);
    await accounts.changePassword(login, password, newPassword, clientAddress(request));
    response.json(OK);
  });

  routes.delete('/me', async (request, response) => {
    const login = await logins.required(request, response);
    const { password } = parseInput(DELETION, request.body);
    await accounts.remove(login, password, clientAddress(request), async () => {
      await queue.cancel(login.player.id);
      await parties.leaveAll(login.player.id);
      await tables.leaveAll(login.player.id);
    });
    response.json(OK);
  });

  return routes;
}
