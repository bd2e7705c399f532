import { Router } from 'express';
import { recordOf } from '../../common/record/record.ts';
import { Refusal } from '../../common/refusals.ts';
import { clientAddress } from '../http/clientAddress.ts';
import { UUID } from '../input.ts';
import type { Services } from '../services.ts';

export function matchRoutes({ storage, rates }: Services): Router {
  const routes = Router();

  routes.get('/matches/:id', async (request, response) => {
    await rates.spend('recordsPerAddress', clientAddress(request));
    const { id } = request.params;
    const match = UUID.test(id) && (await storage.finishedMatch(id));
    if (!match) throw new Refusal('no_such_match');
    response.json(recordOf(match.start, match.moves, match.end));
  });

  return routes;
}
