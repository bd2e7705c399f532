import { Router } from 'express';
import { z } from 'zod';
import { GAME_NAMES } from '../../../common/games/index.ts';
import { isRefusal } from '../../../common/refusals.ts';
import { parseInput } from '../../base/input.ts';
import type { RateLimits } from '../../base/RateLimits.ts';
import type { Logins } from '../../players/Logins.ts';
import type { SharedQueue } from '../../queue/SharedQueue.ts';
import { SEAT } from './lobby.ts';

export const QUEUE_REQUEST = SEAT.extend({ game: z.enum(GAME_NAMES) });
const STILL_WAITING = 202;

interface Dependencies {
  queue: SharedQueue;
  logins: Logins;
  rates: RateLimits;
}

export function queueRoutes({ queue, logins, rates }: Dependencies): Router {
  const routes = Router();

  routes.post('/queue', async (request, response) => {
    const gone = new AbortController();
    response.on('close', () => gone.abort());
    if (response.closed) gone.abort();

    const login = await logins.required(request, response);
    const { game, protocol } = parseInput(QUEUE_REQUEST, request.body);
    await rates.spend('joinsPerPlayer', login.player.id);
    const answer = await queue
      .seek({ ...login, protocol }, game, gone.signal)
      .catch(async (error) => {
        // The queue knows only that the log-in has ended. Checking it again tells whether a ban was
        // the cause.
        if (isRefusal(error, 'unauthorized')) await logins.required(request, response);
        throw error;
      });
    response.status('code' in answer ? 200 : STILL_WAITING).json(answer);
  });

  routes.get('/queue', async (request, response) => {
    const { player } = await logins.required(request, response);
    response.json(await queue.lineOf(player.id));
  });

  routes.post('/queue/house', async (request, response) => {
    const { player } = await logins.required(request, response);
    await rates.spend('joinsPerPlayer', player.id);
    response.json(await queue.lineOf(player.id, { wantsHouse: true }));
  });

  routes.delete('/queue', async (request, response) => {
    await queue.cancel((await logins.required(request, response)).player.id);
    response.json({ ok: true });
  });

  return routes;
}
