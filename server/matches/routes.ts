import { Router } from 'express';
import { recordOf } from '../../common/record/record.ts';
import { Refusal } from '../../common/refusals.ts';
import { clientAddress } from '../http/clientAddress.ts';
import type { Services } from '../services.ts';

const MATCH_ID = /^[0-9a-f-]{36}$/;

export function matchRoutes({ storage, rates }: Services): Router {
  const routes = Router();

  routes.get('/matches/:id', async (request, response) => {
    await rates.spend('recordsPerAddress', clientAddress(request));
    const { id } = request.params;
    const match = MATCH_ID.test(id) && (await storage.finishedMatch(id));
    if (!match) throw new Refusal('no_such_match');
    response.json(recordOf(match.start, match.moves, match.end));
  });

  return routes;
}
