import { randomUUID } from 'node:crypto';
import { Router } from 'express';
import { z } from 'zod';
import { cleanName } from '../../common/text.ts';
import { clientAddress } from '../http/clientAddress.ts';
import { parseInput } from '../input.ts';
import type { Services } from '../services.ts';
import type { Tokens } from './Tokens.ts';

const NAMED = z.object({ name: z.string() });
const GUEST = NAMED.extend({ bot: z.boolean().default(false) });

export function playerRoutes({ rates }: Services, tokens: Tokens): Router {
  const routes = Router();

  routes.post('/guests', async (request, response) => {
    const { name, bot } = parseInput(GUEST, request.body);
    await rates.spend('signInsPerAddress', clientAddress(request));
    response.json(await tokens.signIn({ id: randomUUID(), name: cleanName(name), bot }));
  });

  routes.get('/me', async (request, response) => {
    response.json({ player: await tokens.playerOf(request) });
  });

  routes.patch('/me', async (request, response) => {
    const player = await tokens.playerOf(request);
    const name = cleanName(parseInput(NAMED, request.body).name);
    response.json(await tokens.signIn({ ...player, name }));
  });

  return routes;
}
