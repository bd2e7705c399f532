import { Router } from 'express';
import { z } from 'zod';
import { GAME_NAMES } from '../../common/games/index.ts';
import { isRefusal } from '../../common/refusals.ts';
import { parseInput } from '../input.ts';
import type { Logins } from '../players/Logins.ts';
import type { Services } from '../services.ts';
import type { QueueDesk } from './QueueDesk.ts';

export const WISH = z.object({ game: z.enum(GAME_NAMES) });
const STILL_WAITING = 202;

export function queueRoutes({ rates }: Services, logins: Logins, queue: QueueDesk): Router {
  const routes = Router();

  routes.post('/queue', async (request, response) => {
    const gone = new AbortController();
    response.on('close', () => gone.abort());
    if (response.closed) gone.abort();

    const login = await logins.required(request, response);
    const { game } = parseInput(WISH, request.body);
    await rates.spend('joinsPerPlayer', login.player.id);
    const answer = await queue.seek(login, game, gone.signal).catch(async (error) => {
      // The queue knows only that the log-in was cut off. The database knows whether by a ban.
      if (isRefusal(error, 'unauthorized')) await logins.required(request, response);
      throw error;
    });
    response.status('code' in answer ? 200 : STILL_WAITING).json(answer);
  });

  routes.delete('/queue', async (request, response) => {
    await queue.cancel((await logins.required(request, response)).player.id);
    response.json({ ok: true });
  });

  return routes;
}
